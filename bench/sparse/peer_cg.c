/* CG with Jacobi from cuSPARSE and cuBLAS calls, on cuSPARSE's fastest format, as two peers:
 * the loop as those libraries allow it to be written, with its scalars on the host; and the most
 * that can be made of it, with two kernels of one's own that keep the scalars on the device, and
 * the iterations replayed as a graph. Each is tried with both ways of forming z + beta p. */
#include "sparse/peer_cusparse.h"
#include "sparse/peer_scalars.h"

#include <cublas_v2.h>
#include <stdio.h>
#include <stdlib.h>

enum { GRAPH_ITERATIONS = 16 };

typedef struct loop {
    contender product; /* its x is p, and its y is q */
    bool owns_product;
    bool uses_geam;
    int n;
    int iterations;
    cudaStream_t stream;
    cublasHandle_t blas;
    cudaGraphExec_t graph; /* NULL if the scalars are on the host */
    void *workspace;
    scalars on_host;
    scalars *s;
    double *inverse_diagonal, *b, *x, *r, *z, *p, *q;
} loop;

static void precondition(loop *v, double *z, double *rz)
{
    GPU(cublasDdgmm(v->blas, CUBLAS_SIDE_LEFT, v->n, 1, v->r, v->n, v->inverse_diagonal, 1, z,
                    v->n));
    GPU(cublasDdot(v->blas, v->n, v->r, 1, z, 1, rz));
}

static void iterate(loop *v)
{
    scalars *s = v->s;
    cudaStream_t scalar_stream = s == &v->on_host ? NULL : v->stream;
    v->product.run(v->product.state);
    GPU(cublasDdot(v->blas, v->n, v->p, 1, v->q, 1, &s->pq));
    scalars_find_alpha(s, scalar_stream);
    GPU(cublasDaxpy(v->blas, v->n, &s->alpha, v->p, 1, v->x, 1));
    GPU(cublasDaxpy(v->blas, v->n, &s->minus_alpha, v->q, 1, v->r, 1));
    GPU(cublasDdot(v->blas, v->n, v->r, 1, v->r, 1, &s->rr));
    precondition(v, v->z, &s->next_rz);
    scalars_find_beta(s, scalar_stream);
    if (v->uses_geam) {
        GPU(cublasDgeam(v->blas, CUBLAS_OP_N, CUBLAS_OP_N, v->n, 1, &s->one, v->z, v->n, &s->beta,
                        v->p, v->n, v->p, v->n));
    } else {
        GPU(cublasDscal(v->blas, v->n, &s->beta, v->p, 1));
        GPU(cublasDaxpy(v->blas, v->n, &s->one, v->z, 1, v->p, 1));
    }
}

static void run(void *state)
{
    loop *v = state;
    GPU(cudaMemsetAsync(v->x, 0, (size_t)v->n * sizeof(double), v->stream));
    GPU(cublasDcopy(v->blas, v->n, v->b, 1, v->r, 1));
    precondition(v, v->p, &v->s->rz);
    for (int done = 0; done < v->iterations; done += v->graph != NULL ? GRAPH_ITERATIONS : 1) {
        if (v->graph != NULL)
            GPU(cudaGraphLaunch(v->graph, v->stream));
        else
            iterate(v);
    }
}

static void fetch(void *state, void *host)
{
    loop *v = state;
    GPU(cudaMemcpy(host, v->x, (size_t)v->n * sizeof(double), cudaMemcpyDefault));
}

static void destroy(void *state)
{
    loop *v = state;
    if (v->graph != NULL) {
        GPU(cudaGraphExecDestroy(v->graph));
        GPU(cudaFree(v->s));
        GPU(cudaFree(v->workspace));
    }
    GPU(cublasDestroy(v->blas));
    double *vectors[] = {v->inverse_diagonal, v->b, v->x, v->r, v->z};
    for (size_t i = 0; i < sizeof vectors / sizeof *vectors; i++)
        GPU(cudaFree(vectors[i]));
    if (v->owns_product)
        v->product.destroy(v->product.state);
    free(v);
}

static double *upload_inverse_diagonal(const problem *given)
{
    double *inverse = allocate(given->n, sizeof *inverse);
#pragma omp parallel for schedule(static)
    for (int32_t i = 0; i < given->n; i++)
        for (int32_t k = given->offsets[i]; k < given->offsets[i + 1]; k++)
            if (given->columns[k] == i)
                inverse[i] = 1 / problem_value(given, given->values, k);
    double *on_device = gpu_array(inverse, given->n, sizeof *inverse);
    free(inverse);
    return on_device;
}

static void record_graph(loop *v)
{
    enum { WORKSPACE_BYTES = 32 << 20 }; /* without one, cuBLAS allocates inside the graph */
    v->s = gpu_array(&v->on_host, 1, sizeof v->on_host);
    v->workspace = gpu_array(NULL, 1, WORKSPACE_BYTES);
    GPU(cublasSetWorkspace(v->blas, v->workspace, WORKSPACE_BYTES));
    GPU(cublasSetPointerMode(v->blas, CUBLAS_POINTER_MODE_DEVICE));
    cudaGraph_t graph = NULL;
    GPU(cudaStreamBeginCapture(v->stream, cudaStreamCaptureModeGlobal));
    for (int i = 0; i < GRAPH_ITERATIONS; i++)
        iterate(v);
    GPU(cudaStreamEndCapture(v->stream, &graph));
    GPU(cudaGraphInstantiateWithFlags(&v->graph, graph, 0));
    GPU(cudaGraphDestroy(graph));
}

static void add_loop(contest *match, contender fastest, bool as_graph, bool uses_geam)
{
    const problem *given = match->problem;
    const product *spmv = fastest.state;
    loop *v = allocate(1, sizeof *v);
    *v = (loop){
        .product = fastest,
        .owns_product = !as_graph && !uses_geam,
        .uses_geam = uses_geam,
        .n = given->n,
        .iterations = match->steps,
        .stream = gpu_stream(match),
        .on_host = {.one = 1},
        .s = &v->on_host,
        .inverse_diagonal = upload_inverse_diagonal(given),
        .b = gpu_array(given->vector, given->n, sizeof(double)),
        .x = gpu_array(NULL, given->n, sizeof(double)),
        .r = gpu_array(NULL, given->n, sizeof(double)),
        .z = gpu_array(NULL, given->n, sizeof(double)),
        .p = spmv->x,
        .q = spmv->y,
    };
    GPU(cublasCreate(&v->blas));
    GPU(cublasSetStream(v->blas, v->stream));
    if (as_graph)
        record_graph(v);
    const char *name = as_graph ? "cusparse-cublas-graph" : "cusparse-cublas";
    contender entrant = {name, "", v, run, fetch, destroy, 0};
    snprintf(entrant.setting, sizeof entrant.setting, "%.24s, %s", fastest.setting,
             uses_geam ? "geam" : "scal and axpy");
    contest_add(match, entrant);
}

void add_vendor_cg(contest *self)
{
    contender fastest = fastest_cusparse(self);
    for (int as_graph = 0; as_graph <= 1; as_graph++)
        for (int uses_geam = 0; uses_geam <= 1; uses_geam++)
            add_loop(self, fastest, as_graph, uses_geam);
}
