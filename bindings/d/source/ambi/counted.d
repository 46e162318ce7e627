/**
 * Reference counting of the library's objects.
 *
 * The garbage collector may finalize a holder on any thread, or inside a callback, and so while
 * the object's context is busy. An object whose last holder goes that way becomes an orphan, and
 * whoever next uses the context destroys it. Once nothing holds a context or any of its objects,
 * nobody can be using it, and all is destroyed on the spot.
 *
 * Counts are in C's heap, since a finalizer may not touch the collector's.
 */
module ambi.counted;

import ambi.c;
import ambi.error;
import core.atomic : atomicExchange, atomicLoad, atomicOp, cas;
import core.exception : onOutOfMemoryError;
import core.memory : GC;
import core.stdc.stdlib : calloc, free;
import core.volatile : volatileLoad;

package:

alias Destructor = void function(ambi_context*, void*) nothrow @nogc;

struct Cell
{
    shared size_t holders;
    void* handle;
    Cell* home; /// the context's cell, which this one holds; null in that cell itself
    Destructor destructor;
    const(void)* root; /// collected memory that C points to
    shared size_t orphans; /// in a context's cell, the address of the latest
    Cell* earlierOrphan;
}

/// One holder of a C object. It is empty at first, and again once it is destroyed.
struct Counted(Handle)
{
    Cell* cell;

    this(this) @trusted nothrow @nogc scope
    {
        if (cell !is null)
            atomicOp!"+="(cell.holders, 1);
    }

    ~this() @trusted nothrow @nogc scope
    {
        if (cell !is null)
            letGo(cell);
        cell = null;
    }

    bool isEmpty() const @safe nothrow @nogc scope
    {
        return cell is null || cell.handle is null;
    }

    /// Null if it is empty.
    Handle* orNull() const @trusted nothrow @nogc scope
    {
        return cell is null ? null : cast(Handle*) cell.handle;
    }

    Handle* handle() const @safe scope
    {
        require(!isEmpty, "this ", Handle.stringof, " was never made, or its life is over");
        return orNull;
    }

    Counted!ambi_context home() const @trusted scope
    {
        cast(void) handle;
        return hold(cell.home is null ? cell : cell.home);
    }

    const(void)* root() const @trusted nothrow @nogc scope
    {
        return cell.root;
    }

    /// Keeps collected memory alive until the C object is destroyed.
    void keep(const(void)* memory) @trusted nothrow @nogc scope
    {
        const wasScanned = cell.root !is null;
        cell.root = memory;
        if (memory !is null && !wasScanned)
            GC.addRange(&cell.root, cell.root.sizeof);
        if (memory is null && wasScanned)
            GC.removeRange(&cell.root);
    }

    /// Empties all holders of an object that was only borrowed.
    void revoke() @safe nothrow @nogc scope
    {
        cell.handle = null;
    }
}

/// A pointer to collected memory that C points to as well. Unlike a root, it lets the collector
/// free a cycle, as of a class whose method is its own matrix's product.
struct Kept(T)
{
    T* pointer;

    // Were it never read, an optimiser could drop it, and hide it from the collector.
    ~this() @trusted nothrow @nogc scope
    {
        volatileLoad(cast(size_t*)&pointer);
    }
}

/// One more holder of a context that is alive.
Counted!ambi_context hold(const(Cell)* context) nothrow @nogc
{
    auto cell = cast(Cell*) context;
    atomicOp!"+="(cell.holders, 1);
    return Counted!ambi_context(cell);
}

/// Takes over an object of the context `home`, or with an empty `home`, a context.
Counted!Handle adopt(Handle)(scope const Counted!ambi_context home, Handle* handle,
    Destructor destructor)
{
    auto cell = cast(Cell*) calloc(1, Cell.sizeof);
    if (cell is null)
    {
        destructor(home.orNull, handle);
        onOutOfMemoryError();
    }
    *cell = Cell(1, handle, cast(Cell*) home.cell, destructor);
    if (cell.home !is null)
    {
        atomicOp!"+="(cell.home.holders, 1);
        destroyOrphans(cell.home);
    }
    return Counted!Handle(cell);
}

/// ditto
Counted!Handle adopt(Handle)(scope const Counted!ambi_context home, Handle* handle)
{
    return adopt(home, handle, &destroyHandle!Handle);
}

/// Calls a C function whose last parameter receives a new object. That is adopted before the
/// status is checked, because a call can succeed though its progress callback threw.
auto make(alias create, Arguments...)(scope const Counted!ambi_context home, Arguments arguments)
{
    import std.traits : Parameters;

    typeof(*Parameters!create[$ - 1].init) handle;
    const status = create(arguments, &handle);
    auto made = adopt(home, handle);
    check(status);
    return made;
}

void destroyOrphans(ref scope const Counted!ambi_context context) @trusted nothrow @nogc
{
    destroyOrphans(cast(Cell*) context.cell);
}

/// Gives a struct its `counted`, and what all of them have.
mixin template Holder(Handle)
{
    package(ambi) Counted!Handle counted;

    /// For the C API. It stays this object's. Throws: if this is empty.
    Handle* handle() const @safe scope
    {
        return counted.handle;
    }

    /// Whether it holds nothing, as when it was only declared.
    bool isNull() const @safe nothrow @nogc scope
    {
        return counted.isEmpty;
    }

    static if (!is(Handle == ambi_context))
    {
        /// The context that it belongs to, and keeps alive.
        Context context() const @safe scope
        {
            return Context(counted.home);
        }
    }
}

private:

void destroyHandle(Handle)(ambi_context*, void* handle) nothrow @nogc
{
    mixin(Handle.stringof, "_destroy(cast(Handle*) handle);");
}

void letGo(Cell* cell) nothrow @nogc
{
    if (atomicOp!"-="(cell.holders, 1) > 0)
        return;
    auto home = cell.home;
    if (home is null)
    {
        destroyOrphans(cell);
        destroyCell(cell);
        return;
    }
    if (GC.inFinalizer)
        orphan(cell);
    else
    {
        destroyOrphans(home);
        destroyCell(cell);
    }
    letGo(home);
}

void orphan(Cell* cell) nothrow @nogc
{
    auto list = &cell.home.orphans;
    size_t latest;
    do
    {
        latest = atomicLoad(*list);
        cell.earlierOrphan = cast(Cell*) latest;
    }
    while (!cas(list, latest, cast(size_t) cell));
}

void destroyOrphans(Cell* home) nothrow @nogc
{
    if (atomicLoad(home.orphans) == 0)
        return;
    for (auto cell = cast(Cell*) atomicExchange(&home.orphans, size_t(0)); cell !is null;)
    {
        auto earlier = cell.earlierOrphan;
        destroyCell(cell);
        cell = earlier;
    }
}

void destroyCell(Cell* cell) nothrow @nogc
{
    cell.destructor(cell.home is null ? null : cast(ambi_context*) cell.home.handle, cell.handle);
    if (cell.root !is null)
        GC.removeRange(&cell.root);
    free(cell);
}
