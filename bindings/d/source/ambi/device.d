/// The library, and the devices of this machine. Their kinds are "cuda", "cpu" and "sim".
module ambi.device;

import ambi.c;
import ambi.error;

/// What a device does not have, or the system does not tell, is 0.
struct DeviceInfo
{
    string name; ///
    string instructionSet; /// "sm_90", "avx512", "avx2" or "portable"
    long memoryBytes; ///
    long peakBandwidthMBPerSecond; ///
    int computeMajor; ///
    int computeMinor; ///
    bool hasUnifiedAddressing; ///
    int warpSize; ///
    int multiprocessors; /// on cpu and sim, the host threads
    int threadsPerMultiprocessor; ///
    int registersPerBlock; ///
    int memoryClockKHz; ///
    int memoryBusBits; ///

    package this(ref const ambi_device_info info)
    {
        name = fromC(info.name);
        instructionSet = fromC(info.instruction_set);
        memoryBytes = info.memory_bytes;
        peakBandwidthMBPerSecond = info.peak_bandwidth_mb_per_s;
        computeMajor = info.compute_major;
        computeMinor = info.compute_minor;
        hasUnifiedAddressing = info.unified_addressing != 0;
        warpSize = info.warp_size;
        multiprocessors = info.multiprocessors;
        threadsPerMultiprocessor = info.threads_per_multiprocessor;
        registersPerBlock = info.registers_per_block;
        memoryClockKHz = info.memory_clock_khz;
        memoryBusBits = info.memory_bus_bits;
    }
}

/// Of the library that is loaded.
string libraryVersion() @trusted
{
    return fromC(ambi_version());
}

///
string[] deviceKinds() @trusted
{
    return collect!(ambi_device_kind, fromC);
}

/// With no GPU or no driver, that is 0 for "cuda".
int deviceCount(scope const(char)[] kind) @trusted
{
    int count;
    check(ambi_device_count(toC(kind), &count));
    return count;
}

/// Describes a device without opening it. Throws: the reason why it cannot be used.
DeviceInfo describeDevice(scope const(char)[] kind, int index = 0) @trusted
{
    ambi_device_info info;
    check(ambi_device_describe(toC(kind), index, &info));
    return DeviceInfo(info);
}

/// The device that this thread's later contexts get when they name no index.
int defaultDevice(scope const(char)[] kind) @trusted
{
    int index;
    check(ambi_device_get(toC(kind), &index));
    return index;
}

/// ditto
void setDefaultDevice(scope const(char)[] kind, int index) @trusted
{
    check(ambi_device_set(toC(kind), index));
}

/// Runs `work` as a named range of time, which NVIDIA's profilers and AMBI_TRACE=1 show.
auto traced(Work)(scope const(char)[] name, scope Work work)
{
    (() @trusted => ambi_range_push(toC(name)))();
    scope (exit)
        (() @trusted => ambi_range_pop())();
    return work();
}
