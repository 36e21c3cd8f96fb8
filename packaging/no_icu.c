// For the archive only. libxml2 converts a file's encoding with the C library's iconv, and turns to
// ICU only for a name that iconv does not know. That is not worth ICU's 30 MiB of tables, so these
// take its place and know no name either. Newer builds of libxml2 do without ICU by themselves.
#include <libxml/xmlversion.h>

#ifdef LIBXML_ICU_ENABLED
#include <stdlib.h>
#include <unicode/uconfig.h>
#include <unicode/urename.h> // adds ICU's version to each name

#define U_UNSUPPORTED_ERROR 16

void *ucnv_open(const char *name, int *error);

void *ucnv_open(__attribute__((unused)) const char *name, int *error)
{
    *error = U_UNSUPPORTED_ERROR;
    return NULL;
}

// The rest are for a converter that has been opened.
#define NEVER_CALLED(name)                                                                         \
    void name(void);                                                                               \
    void name(void)                                                                                \
    {                                                                                              \
        abort();                                                                                   \
    }

NEVER_CALLED(ucnv_close)
NEVER_CALLED(ucnv_convertEx)
NEVER_CALLED(ucnv_setFromUCallBack)
NEVER_CALLED(ucnv_setToUCallBack)
NEVER_CALLED(UCNV_FROM_U_CALLBACK_STOP)
NEVER_CALLED(UCNV_TO_U_CALLBACK_STOP)
#endif
