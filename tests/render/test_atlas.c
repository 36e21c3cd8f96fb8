// What OpenGL holds of a glyph atlas that is uploaded a part at a time.
#include "render/uploads.h"

#include <glib.h>

#include "draw/font.h"
#include "platform/offscreen.h"
#include "render/renderer.h"
#include "testing.h"

static void assert_level_holds(int level, const Texture *expected)
{
    Texture held = texture_new(expected->width, expected->height, 1);
    glGetTexImage(GL_TEXTURE_2D, level, GL_RED, GL_UNSIGNED_BYTE, held.pixels);
    assert_memory_equal(held.pixels, expected->pixels, (size_t)held.width * (size_t)held.height);
    texture_free(&held);
}

TEST(glyphs_added_between_frames_reach_the_texture_and_its_mipmaps)
{
    Offscreen *context = offscreen_open(NULL);
    Renderer *renderer = renderer_new(offscreen_gl_address, NULL); // which loads OpenGL
    Uploads uploads = uploads_new(false);
    Font *font = font_new(true);
    for (uint32_t character = '!'; character < 0x180; character++) {
        font_glyph(font, (FontStyle){.size = 48}, &(LineGlyph){.code = character});
        if (character % 13 != 0)
            continue;
        uploads_bind_texture(&uploads, font_atlas(font), QUALITY_LOW);
        Texture half = texture_halved(font_atlas(font));
        assert_level_holds(0, font_atlas(font));
        assert_level_holds(1, &half);
        texture_free(&half);
    }
    assert_int_equal(glGetError(), GL_NO_ERROR);
    font_free(font);
    uploads_free(&uploads);
    renderer_free(renderer);
    offscreen_close(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glyphs_added_between_frames_reach_the_texture_and_its_mipmaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
