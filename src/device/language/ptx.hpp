/* What comes before PTX that has been translated into CUDA C. */
#ifndef DEVICE_LANGUAGE_PTX_HPP
#define DEVICE_LANGUAGE_PTX_HPP

#ifndef AMBI_PTX_CHECKS
#define AMBI_PTX_CHECKS true
#endif

#include "device/language/ptx_arguments.hpp"
#include "device/language/ptx_checks.hpp"
#include "device/language/ptx_instructions.hpp"
#include "device/language/ptx_library.hpp"

#endif
