/* ambi: GPU computing in plain C. This header gathers the whole API, but for
 * ambi/mpi.h, ambi/backend.h and ambi/threads.h.
 *
 * Every object is released by its own destroy function, in any order; destroying NULL does
 * nothing. A context and its objects serve one thread at a time, and contexts are independent. */
#ifndef AMBI_AMBI_H
#define AMBI_AMBI_H

#include <ambi/algebra.h>
#include <ambi/array.h>
#include <ambi/assembly.h>
#include <ambi/context.h>
#include <ambi/descriptor.h>
#include <ambi/device.h>
#include <ambi/io.h>
#include <ambi/kernel.h>
#include <ambi/launch.h>
#include <ambi/matrix.h>
#include <ambi/memory.h>
#include <ambi/module.h>
#include <ambi/options.h>
#include <ambi/program.h>
#include <ambi/recording.h>
#include <ambi/solver.h>
#include <ambi/status.h>
#include <ambi/stream.h>
#include <ambi/trace.h>
#include <ambi/types.h>
#include <ambi/vector.h>
#include <ambi/version.h>

#endif
