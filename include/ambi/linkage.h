/* C linkage for the public headers when a C++ compiler reads them. */
#ifndef AMBI_LINKAGE_H
#define AMBI_LINKAGE_H

#ifdef __cplusplus
#define AMBI_BEGIN_DECLARATIONS extern "C" {
#define AMBI_END_DECLARATIONS }
#else
#define AMBI_BEGIN_DECLARATIONS
#define AMBI_END_DECLARATIONS
#endif

#endif
