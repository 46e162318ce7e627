/* NVTX's marks and ranges. As on a GPU with no profiler attached, they do nothing. */
#ifndef NVTX_VERSION
#define NVTX_VERSION 3

#include <stddef.h>
#include <stdint.h>

#define NVTX_NO_PUSH_POP_TRACKING (-2)
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

enum { NVTX_COLOR_UNKNOWN = 0, NVTX_COLOR_ARGB = 1 };
enum { NVTX_MESSAGE_UNKNOWN = 0, NVTX_MESSAGE_TYPE_ASCII = 1, NVTX_MESSAGE_TYPE_UNICODE = 2 };

typedef uint64_t nvtxRangeId_t;

typedef struct nvtxEventAttributes_t {
    uint16_t version, size;
    uint32_t category;
    int32_t colorType;
    uint32_t color;
    int32_t messageType;
    union {
        const char *ascii;
        const wchar_t *unicode;
    } message;
} nvtxEventAttributes_t;

static inline void nvtxMarkA(const char *text)
{
    (void)text;
}
static inline void nvtxMarkEx(const nvtxEventAttributes_t *about)
{
    (void)about;
}
static inline int nvtxRangePop(void)
{
    return NVTX_NO_PUSH_POP_TRACKING;
}
static inline int nvtxRangePushA(const char *text)
{
    return (void)text, nvtxRangePop();
}
static inline int nvtxRangePushEx(const nvtxEventAttributes_t *about)
{
    return (void)about, nvtxRangePop();
}
static inline nvtxRangeId_t nvtxRangeStartA(const char *text)
{
    return (void)text, 0;
}
static inline nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t *about)
{
    return (void)about, 0;
}
static inline void nvtxRangeEnd(nvtxRangeId_t range)
{
    (void)range;
}
static inline void nvtxNameOsThreadA(uint32_t thread, const char *name)
{
    (void)thread, (void)name;
}

#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxNameOsThread nvtxNameOsThreadA

#endif
