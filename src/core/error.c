#include "core/error.h"

bool error_set(GError **error, ErrorCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    GQuark domain = g_quark_from_static_string("warren");
    g_propagate_error(error, g_error_new_valist(domain, (int)code, format, arguments));
    va_end(arguments);
    return false;
}
