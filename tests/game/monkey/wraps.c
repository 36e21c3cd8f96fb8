// The linker sends the game's calls to these first, by --wrap.
#include "monkey.h"

#include "store/file.h"
#include "testing.h"
#include "ui/canvas/canvas.h"

// Declares `wrapped_NAME`, which gets the calls, and `real_NAME`.
#define WRAP(name)                                                                                 \
    __typeof__(name) wrapped_##name __asm__("__wrap_" #name), real_##name __asm__("__real_" #name)

// ---- A file dialog can go anywhere, so all but the scratch home is refused.

WRAP(g_dir_open);
WRAP(file_read);
WRAP(file_write);
WRAP(file_make_folder);

static bool is_under_home(const char *path, GError **error)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *within = g_strconcat(whole, "/", NULL);
    g_autofree char *home = g_strconcat(g_get_home_dir(), "/", NULL);
    if (g_str_has_prefix(within, home))
        return true;
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_ACCES, "permission denied");
    return false;
}

GDir *wrapped_g_dir_open(const char *path, guint flags, GError **error)
{
    return is_under_home(path, error) ? real_g_dir_open(path, flags, error) : NULL;
}

GBytes *wrapped_file_read(const char *path, GError **error)
{
    return is_under_home(path, error) ? real_file_read(path, error) : NULL;
}

bool wrapped_file_write(const char *path, GBytes *contents, GError **error)
{
    return is_under_home(path, error) && real_file_write(path, contents, error);
}

bool wrapped_file_make_folder(const char *path, GError **error)
{
    return is_under_home(path, error) && real_file_make_folder(path, error);
}

// ---- Jansson leaves out whatever holds NaN, infinity or bad UTF-8, and says nothing.

WRAP(json_real);
WRAP(json_pack);

json_t *wrapped_json_real(double value)
{
    if (!isfinite(value))
        fail_msg("the state holds %f", value);
    return real_json_real(value);
}

json_t *wrapped_json_pack(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_error_t error;
    json_t *packed = json_vpack_ex(&error, 0, format, arguments);
    va_end(arguments);
    if (!packed)
        fail_msg("the state does not fit \"%s\": %s", format, error.text);
    return packed;
}

// ---- Handles are too small to hit by chance.

WRAP(canvas_handle);

vec2s handles_seen[HANDLES_SEEN];

void wrapped_canvas_handle(Canvas *canvas, int id, Vec2 position, HandleStyle style)
{
    static size_t count;
    vec2s point = canvas_point(canvas, position);
    if (area_contains(canvas->area, point))
        handles_seen[count++ % HANDLES_SEEN] = glms_vec2_scale(point, (float)canvas->painter.scale);
    real_canvas_handle(canvas, id, position, style);
}
