/* C's complex functions, as gfortran calls them: csqrt and csqrtf are complex_sqrt, and to define
 * one is to allow it. Each takes the address of its result, and its arguments part by part. */
#ifndef DEVICE_LANGUAGE_PTX_COMPLEX_HPP
#define DEVICE_LANGUAGE_PTX_COMPLEX_HPP

#include "device/language/ptx_values.hpp"

namespace ambi_ptx
{

template <class T>
struct complex {
    T re, im;

    AMBI_PTX complex operator*(complex other) const
    {
        return {re * other.re - im * other.im, re * other.im + im * other.re};
    }
};

/* GCC also makes this of a sine and a cosine. */
template <class T>
AMBI_PTX void complex_exp(in<u64> result, in<T> re, in<T> im)
{
    T size = re == 0 ? 1 : exp(re.value);
    *at<complex<T>>(result) = {size * cos(im.value), im == 0 ? im.value : size * sin(im.value)};
}

template <class T>
AMBI_PTX void complex_log(in<u64> result, in<T> re, in<T> im)
{
    *at<complex<T>>(result) = {log(hypot(re.value, im.value)), atan2(im.value, re.value)};
}

/* The larger part first, from a sum that cannot cancel. */
template <class T>
AMBI_PTX void complex_sqrt(in<u64> result, in<T> re, in<T> im)
{
    T larger = sqrt(fabs(re.value) / 2 + hypot(re.value, im.value) / 2);
    T smaller = larger == 0 ? 0 : fabs(im.value) / (2 * larger);
    *at<complex<T>>(result) = {re < 0 ? smaller : larger,
                               copysign(re < 0 ? larger : smaller, im.value)};
}

template <class T>
AMBI_PTX void complex_pow(in<u64> result, in<T> re, in<T> im, in<T> power_re, in<T> power_im)
{
    complex<T> exponent = {};
    complex_log<T>(&exponent, re, im);
    exponent = exponent * complex<T>{power_re, power_im};
    if (re == 0 && im == 0 && power_re > 0)
        *at<complex<T>>(result) = {};
    else
        complex_exp<T>(result, exponent.re, exponent.im);
}

template <class T>
AMBI_PTX void complex_sinh(in<u64> result, in<T> re, in<T> im)
{
    *at<complex<T>>(result) = {sinh(re.value) * cos(im.value), cosh(re.value) * sin(im.value)};
}

template <class T>
AMBI_PTX void complex_cosh(in<u64> result, in<T> re, in<T> im)
{
    *at<complex<T>>(result) = {cosh(re.value) * cos(im.value), sinh(re.value) * sin(im.value)};
}

/* (t + i u) / (1 + i t u), with t = tanh(re) and u = tan(im), so that nothing overflows. */
template <class T>
AMBI_PTX void complex_tanh(in<u64> result, in<T> re, in<T> im)
{
    T t = tanh(re.value);
    T u = tan(im.value);
    T secant = 1 / cosh(re.value);
    T scale = 1 / (1 + t * t * u * u);
    *at<complex<T>>(result) = {t * (1 + u * u) * scale, u * secant * secant * scale};
}

/* sin z = -i sinh iz, tan z = -i tanh iz, and cos z = cosh iz. */
template <class T>
AMBI_PTX void complex_sin(in<u64> result, in<T> re, in<T> im)
{
    complex<T> turned = {};
    complex_sinh<T>(&turned, -im, re);
    *at<complex<T>>(result) = {turned.im, -turned.re};
}

template <class T>
AMBI_PTX void complex_tan(in<u64> result, in<T> re, in<T> im)
{
    complex<T> turned = {};
    complex_tanh<T>(&turned, -im, re);
    *at<complex<T>>(result) = {turned.im, -turned.re};
}

template <class T>
AMBI_PTX void complex_cos(in<u64> result, in<T> re, in<T> im)
{
    complex_cosh<T>(result, -im, re);
}

template <class T>
AMBI_PTX void whole_power(u64 result, complex<T> base, s64 exponent)
{
    T size = hypot(base.re, base.im);
    complex<T> square =
        exponent < 0 ? complex<T>{base.re / size / size, -base.im / size / size} : base;
    complex<T> product = {1, 0};
    for (u64 rest = exponent < 0 ? -u64(exponent) : exponent; rest > 0;
         rest /= 2, square = square * square)
        product = rest % 2 == 1 ? product * square : product;
    *at<complex<T>>(result) = product;
}

} // namespace ambi_ptx

#endif
