/// Which of D's types the device can hold, and what the library calls them.
module ambi.types;

import ambi.c;
import std.complex : Complex;
import std.meta : allSatisfy, staticIndexOf;
import std.traits : Fields, isNested, isPointer, isSigned, OriginalType, Unqual;

/// The four types on which the library computes.
enum isScalar(T) = staticIndexOf!(T, float, double, Complex!float, Complex!double) >= 0;

/// What a matrix's rows and columns can be listed in: an integer of 32 or 64 bits.
enum isIndex(T) = staticIndexOf!(Unqual!T, int, uint, long, ulong) >= 0;

/// Whether T's bytes mean the same on a device: it is a number, a character, a pointer, or a static
/// array or plain struct of such. A slice, a class and an `Array` are not.
template isPlain(T)
{
    static if (is(T == enum))
        enum isPlain = isPlain!(OriginalType!T);
    else static if (is(T == E[length], E, size_t length))
        enum isPlain = isPlain!E;
    else static if (is(T == struct) || is(T == union))
        enum isPlain = __traits(isPOD, T) && !isNested!T && allSatisfy!(.isPlain, Fields!T);
    else
        enum isPlain = isPointer!T || (__traits(isArithmetic, T) && !is(Unqual!T == real));
}

/// op(A). For a real matrix the last two are the same.
enum Operation
{
    none = cast(int) AMBI_NO_TRANSPOSE,
    transpose = AMBI_TRANSPOSE,
    conjugateTranspose = AMBI_CONJUGATE_TRANSPOSE,
}

package:

template typeOf(T)
{
    static if (is(T == enum))
        enum typeOf = typeOf!(OriginalType!T);
    else static if (isScalar!T)
        enum typeOf = [AMBI_F32, AMBI_F64, AMBI_C64, AMBI_C128][
            staticIndexOf!(T, float, double, Complex!float, Complex!double)];
    else static if (__traits(isIntegral, T) && !is(T == __vector))
        enum ambi_type typeOf = mixin("AMBI_", isSigned!T ? "I" : "U", cast(int)(8 * T.sizeof));
    else
        enum typeOf = AMBI_RECORD;
}

/// An unsigned index that is too large for this comes out negative, and is refused.
enum indexTypeOf(I) = I.sizeof == int.sizeof ? AMBI_I32 : AMBI_I64;

/// Whether an S can be a factor of T: any real number can, and a complex one if T is complex.
enum isFactor(S, T) = is(S : real) || (is(Unqual!S == Complex!R, R) && is(T == Complex!Q, Q));

/// Starts options for a call that makes an object of T.
string typeOption(T)() @trusted
{
    import ambi.error : fromC;

    return "type=" ~ fromC(ambi_type_name(typeOf!T)) ~ " ";
}
