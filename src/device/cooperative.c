#include "device/cooperative.h"

#include "base/memory.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>

typedef struct participant {
    struct gathering *all;
    pthread_t thread;
    sem_t turn;
    bool has_ended;
    worker worker;
} participant;

/* In a round each block has one turn. */
typedef struct gathering {
    const cooperative_plan *plan;
    participant *blocks;
    int64_t count;
    pthread_mutex_t lock; /* of the rest */
    int64_t next;
    int64_t busy;
    int64_t ended;
    const char *failure; /* the first; from then on a turn is only for leaving */
} gathering;

static _Thread_local participant *own;

static void deal_turns(gathering *self)
{
    for (; self->next < self->count && self->busy < self->plan->at_once; self->next++) {
        if (!self->blocks[self->next].has_ended) {
            self->busy++;
            sem_post(&self->blocks[self->next].turn);
        }
    }
}

static void begin_round(gathering *self)
{
    if (self->ended > 0 && self->failure == NULL)
        self->failure = "has a barrier for the grid that only some of its blocks reach";
    self->next = 0;
    deal_turns(self);
}

static void end_turn(bool has_ended, const char *failure)
{
    gathering *self = own->all;
    pthread_mutex_lock(&self->lock);
    own->has_ended = has_ended;
    self->ended += has_ended;
    if (self->failure == NULL)
        self->failure = failure;
    self->busy--;
    deal_turns(self);
    if (self->busy == 0 && self->ended < self->count)
        begin_round(self);
    pthread_mutex_unlock(&self->lock);
}

/* Returns whether the launch goes on. */
static bool await_turn(void)
{
    while (sem_wait(&own->turn) != 0) /* a signal came */
        continue;
    pthread_mutex_lock(&own->all->lock);
    bool goes_on = own->all->failure == NULL;
    pthread_mutex_unlock(&own->all->lock);
    return goes_on;
}

static void *take_part(void *state)
{
    own = state;
    const cooperative_plan *plan = own->all->plan;
    uint64_t rank = (uint64_t)(own - own->all->blocks);
    bool has_failed = await_turn() && !plan->run(&own->worker, plan->work, rank);
    end_turn(true, has_failed ? own->worker.failure : NULL);
    return NULL;
}

bool cooperative_is_here(void)
{
    return own != NULL;
}

void cooperative_await(void)
{
    end_turn(false, NULL);
    if (!await_turn())
        own->worker.visible.fail(&own->worker.visible, "was abandoned");
    if (own->all->plan->resume != NULL)
        own->all->plan->resume();
}

static void start_threads(gathering *self, int64_t wanted)
{
    for (; self->count < wanted; self->count++) {
        participant *added = &self->blocks[self->count];
        added->all = self;
        sem_init(&added->turn, 0, 0);
        if (pthread_create(&added->thread, NULL, take_part, added) != 0) {
            sem_destroy(&added->turn);
            self->failure = "could not get a host thread for each block; raise `ulimit -u`";
            return;
        }
    }
}

bool cooperative_run(const cooperative_plan *plan, char failure[WORKER_FAILURE_BYTES])
{
    ambi_extent grid = plan->work->shape.grid;
    int64_t wanted = (int64_t)grid.x * grid.y * grid.z;
    gathering self = {.plan = plan, .lock = PTHREAD_MUTEX_INITIALIZER};
    self.blocks = memory_allocate_zeroed(wanted, sizeof *self.blocks);
    if (self.blocks == NULL) {
        snprintf(failure, WORKER_FAILURE_BYTES, "has too many blocks for the host's memory");
        return false;
    }
    start_threads(&self, wanted);
    pthread_mutex_lock(&self.lock);
    begin_round(&self);
    pthread_mutex_unlock(&self.lock);
    for (int64_t i = 0; i < self.count; i++)
        pthread_join(self.blocks[i].thread, NULL);
    if (self.failure != NULL)
        snprintf(failure, WORKER_FAILURE_BYTES, "%s", self.failure);
    for (int64_t i = 0; i < self.count; i++) {
        sem_destroy(&self.blocks[i].turn);
        worker_destroy(&self.blocks[i].worker);
    }
    free(self.blocks);
    return self.failure == NULL;
}
