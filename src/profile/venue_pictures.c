#include "profile/venue_pictures.h"

#include <glib/gstdio.h>
#include <stb_image.h>
#include <string.h>

#include "store/file.h"
#include "store/folders.h"

#define FOLDER "logbook"
#define ENDING ".png"

typedef struct {
    VenueKey key;
    Image image;
} PictureJob;

static char *path_of(VenueKey key)
{
    g_autofree char *name = g_strdelimit(venue_name(key), " ", '-');
    g_autofree char *file = g_strconcat(FOLDER "/", name, ENDING, NULL);
    return data_path(file);
}

// Averaging stands in for the antialiasing that low quality lacks.
static Image halved(const Image *image)
{
    Image half = image_new(image->width / 2, image->height / 2);
    for (int y = 0; y < half.height; y++) {
        for (int x = 0; x < half.width; x++) {
            const uint8_t *upper = image_pixel(image, 2 * x, 2 * y),
                          *lower = image_pixel(image, 2 * x, 2 * y + 1);
            for (int i = 0; i < 3; i++)
                image_pixel(&half, x, y)[i] =
                    (uint8_t)((upper[i] + upper[i + 3] + lower[i] + lower[i + 3] + 2) / 4);
        }
    }
    return half;
}

// Returns whether there were too many. `spared` is the path of the one just saved.
static bool remove_oldest(const char *spared)
{
    g_autofree char *folder = data_path(FOLDER), *oldest = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int others = 0;
    time_t earliest = 0;
    for (const char *file; listing && (file = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, file, NULL);
        GStatBuf status;
        if (!g_str_has_suffix(file, ENDING) || g_str_equal(path, spared) ||
            g_lstat(path, &status) != 0)
            continue;
        if (others++ == 0 || status.st_mtime < earliest) {
            earliest = status.st_mtime;
            g_free(oldest);
            oldest = g_steal_pointer(&path);
        }
    }
    return others >= MAX_VENUE_PICTURES && g_unlink(oldest) == 0;
}

// A failure goes unreported: the logbook's own save will have said what is wrong with the disk.
static char *save(void *data)
{
    g_autofree PictureJob *job = data;
    Image small = halved(&job->image);
    g_autoptr(GBytes) png = image_encode_png(&small);
    image_free(&small);
    image_free(&job->image);
    g_autofree char *path = path_of(job->key);
    for (bool more = file_make_folder(path, NULL) && file_write(path, png, NULL); more;)
        more = remove_oldest(path);
    return NULL;
}

void venue_picture_save(Saver *saver, VenueKey key, Image image)
{
    saver_run(saver, save, g_memdup2(&(PictureJob){key, image}, sizeof(PictureJob)));
}

Texture venue_picture_load(VenueKey key)
{
    g_autofree char *path = path_of(key);
    g_autoptr(GBytes) png =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_read(path, NULL) : NULL;
    size_t size = 0;
    const uint8_t *bytes = png ? g_bytes_get_data(png, &size) : NULL;
    int width = 0, height = 0;
    if (!bytes || !stbi_info_from_memory(bytes, (int)size, &width, &height, NULL) ||
        width != VENUE_PICTURE_WIDTH || height != VENUE_PICTURE_HEIGHT)
        return (Texture){0};
    uint8_t *pixels = stbi_load_from_memory(bytes, (int)size, &width, &height, NULL, 4);
    if (!pixels)
        return (Texture){0};
    Texture texture = texture_new(width, height, 4);
    texture.mipmapped = true;
    memcpy(texture.pixels, pixels, (size_t)width * (size_t)height * 4);
    stbi_image_free(pixels);
    return texture;
}
