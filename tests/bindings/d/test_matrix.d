module test_matrix;

import ambi;
import std.algorithm : canFind;
import std.complex : complex, Complex;
import std.file : write;
import std.math : sqrt;
import support;

@safe:

//  1 0 2
//  0 3 4
Matrix!double sample(string options = "")
{
    return Matrix!double.fromCsr(context, 2, 3, [0, 2, 4], [0, 2, 1, 2], [1, 2, 3, 4], options);
}

double[] dense(const Matrix!double a)
{
    auto entries = new double[a.rows * a.cols];
    entries[] = 0;
    const csr = a.toCsr;
    foreach (row; 0 .. a.rows)
        foreach (k; csr.offsets[row] .. csr.offsets[row + 1])
            entries[row * a.cols + csr.columns[k]] = csr.values[k];
    return entries;
}

@test void everyWayInGivesTheSameMatrix()
{
    alias M = Matrix!double;
    const expected = [1.0, 0, 2, 0, 3, 4];
    assert(sample.dense == expected);
    assert(M.fromCsc(context, 2, 3, [1L, 2, 3, 5], [1L, 2, 1, 2], [1, 3, 2, 4], "base=1").dense
        == expected);
    const size_t[] rows = [1, 0, 1, 0, 1], columns = [2, 0, 1, 2, 2];
    auto summed = M.fromTriplets(context, 2, 3, rows, columns, [1, 1, 3, 2, 3]);
    assert(summed.dense == expected && summed.nnz == 4 && summed.valueCount == 5);
    assert(sample.toCsr!int("base=1") == Csr!(double, int)([1, 3, 5], [1, 3, 2, 3], [1, 2, 3, 4]));
    assert(M.fromTriplets(context, 1, 2, new int[0], new int[0], null).dense == [0, 0]);
}

@test void deviceArraysAreAssembledWhereTheyAre()
{
    auto values = Array!double(context, 2);
    values[] = 5;
    auto a = Matrix!double.fromCsr(context, 2, 2, [0, 1, 2].toDevice(context),
        [1, 0].toDevice(context), values);
    assert(a.dense == [0, 5, 5, 0]);
    values[0 .. 1] = 6;
    a.setValues(values);
    assert(a.dense == [0, 6, 5, 0] && values.count(Counter.downloads) == 0);
}

@test void lengthsThatDisagreeThrow()
{
    alias M = Matrix!double;
    refuses(cast(void) M.fromCsr(context, 2, 2, [0, 1], [0], [1]), "2 offsets for 2 rows");
    refuses(cast(void) M.fromCsc(context, 1, 2, [0, 1], [0], [1]), "2 offsets for 2 columns");
    refuses(cast(void) M.fromCsr(context, 1, 2, [0, 9], [0], [1]), "from 0 to 9");
    refuses(cast(void) M.fromCsr(context, 1, 2, [1 << 30, (1 << 30) + 1], [0], [1]), "base");
    refuses(cast(void) M.fromCsr(context, 2, 2, [0, 1 << 30, 1], [0], [1]), "less than");
    refuses(cast(void) M.fromCsr(context, 1, 2, [0, 1], [0, 1], [1]), "2 indices for 1 values");
    refuses(cast(void) M.fromTriplets(context, 1, 2, [0, 0], [0], [1]), "2 rows for 1 values");
    refuses(cast(void) M.fromTriplets(context, 1, 2, [0], [2], [1]), "2");
    refuses(cast(void) sample("type=f32"), "cannot hold f32");
    refuses(cast(void) sample("formt=csr"), "format");
}

@test void aBuilderSumsEntriesAndElements()
{
    auto builder = Builder!double(context, 2, 2);
    void fill(double corner)
    {
        builder.add([0, 1], [1, 0], [1, 2, 3, 4]);
        builder.addElements(2, [0, 1], [0, 0], [10, 20]);
        builder[1, 1] -= corner;
    }

    fill(1);
    auto a = builder.assemble;
    assert(a.dense == [12, 1, 24, 2]);
    builder.clear();
    fill(5);
    refuses(builder.add([0, 1], [0], [1]), "do not make 1 dense elements");
    refuses(builder.addElements(0, [0], [0], [1]), "do not make 0");
    refuses(builder[2, 0] += 1, "2");
    builder.reassemble(a);
    assert(a.dense == [12, 1, 24, -2]);
}

@test void productsFollowTheirFormulas()
{
    const a = sample("format=hll");
    auto x = [1.0, 10, 100].toDevice(context);
    auto y = a * x;
    assert(y.toHost == [201, 430] && a.diagonal.toHost == [1, 3]);
    assert(a.format == "hll" && a.dup.format == "hll" && a.blockSize == 1 && !a.hasDictionary);
    assert(a.bytes >= a.productBytes && a.productBytes >= 4 * double.sizeof);
    spmv(2, a, y, -1, x, Operation.transpose);
    assert(x.toHost == [401, 2570, 4144]);
    refuses(cast(void)(a * y), "3");

    auto several = [1.0, 0, 0, 1, 1, 1].toDevice(context);
    auto images = Array!double(context, 4);
    several.shape = Shape([3, 2]);
    images.shape = Shape([2, 2]);
    spmm(1, a, several, 0, images);
    assert(images.toHost == [3, 2, 4, 7]);
}

@test void algebraFollowsItsFormulas()
{
    auto a = sample;
    auto t = a.transpose;
    auto square = a * t;
    assert(square.dense == [5, 8, 8, 25] && (a - (a + a)).dense == [-1, 0, -2, 0, -3, -4]);
    assert(a.norm(MatrixNorm.one) == 6 && a.norm(MatrixNorm.infinity) == 7);
    assert(a.norm(MatrixNorm.largestEntry) == 4 && isNear([a.norm], [sqrt(30.0)]));
    a *= 2;
    square.updateProduct(a, t);
    square.addDiagonal(1);
    square.addDiagonal(-1, [1.0, 11].toDevice(context));
    assert(square.dense == [10, 16, 16, 40]);
    square.scaleRows([1.0, 0.5].toDevice(context));
    square.scaleColumns([2.0, 1].toDevice(context));
    assert(square.dense == [20, 16, 16, 20]);

    auto b = [100.0, 100].toDevice(context);
    square.applyDirichlet([0].toDevice(context), [2.0].toDevice(context), b);
    assert(square.dense == [1, 0, 0, 20] && b.toHost == [2, 68]);
}

@test void typesAreConverted()
{
    auto z = sample.convert!(Complex!float);
    z *= complex(0.0, 1.0);
    assert(z.adjoint.toCsr.values[0] == complex(0, -1) && z.transpose.toCsr.values[0].im == 1);
    refuses(cast(void) z.convert!double, "is complex");
}

@test void filesAndGeneratorsGiveTheTypeAskedFor()
{
    const folder = Folder.make;
    write(folder.path ~ "/a.mtx",
        "%%MatrixMarket matrix coordinate real symmetric\n2 2 2\n1 1 4\n2 1 -1\n");
    Matrix!float.read(context, folder.path ~ "/a.mtx").save(folder.path ~ "/b.mtx.gz");
    assert(Matrix!double.read(context, folder.path ~ "/b.mtx.gz").dense == [4, -1, -1, 0]);
    [0.5, 3].toDevice(context).save(folder.path ~ "/x.mtx");
    assert(readVector!float(context, folder.path ~ "/x.mtx").toHost == [0.5, 3]);
    refuses(cast(void) Matrix!double.read(context, folder.path ~ "/c.mtx"), "c.mtx", Status.file);

    assert(problems.canFind!(each => each.name == "poisson3d"));
    assert(Matrix!float.generate(context, "poisson3d:3").nnz == 27 + 6 * 18);
}
