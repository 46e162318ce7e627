/* What a process can learn of its node, and of the MPI that it runs on. */
#ifndef MPI_NODE_H
#define MPI_NODE_H

#include "transport.h"

/* Collective. Sets the backend's members about the node, and its cores. */
ambi_status node_survey(MPI_Comm communicator, ambi_backend *backend);

int node_takes_device_memory(void);

#endif
