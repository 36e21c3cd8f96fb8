#include "draw/raster.h"

#include "draw/brush.h"
#include "testing.h"

#define SIDE 100
#define WHITE colour_hex(0xffffff)

// Draws an overlay on black, and frees it.
static Image image_of(Overlay *overlay, ScreenRect area)
{
    Image image = image_new(SIDE, SIDE);
    raster_overlay(&image, overlay, area);
    mesh_free(&overlay->mesh);
    font_free(overlay->font);
    return image;
}

// Square pixels of white. Frees the overlay.
static double area_covered(Overlay *overlay, ScreenRect area)
{
    Image image = image_of(overlay, area);
    double sum = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        sum += image.pixels[(size_t)i * 3] / 255.0;
    image_free(&image);
    return sum;
}

static const ScreenRect WHOLE = {.width = SIDE, .height = SIDE};
static const Vec2 BEYOND[] = {{-500, -400}, {600, -500}, {500, 600}, {-400, 500}};

TEST(a_translucent_polygon_has_no_seam_between_its_triangles)
{
    Overlay overlay = {.font = font_new(false)};
    Brush brush = brush_new(&overlay.mesh, overlay.font);
    brush_fill(&brush, BEYOND, 4, (Colour){255, 255, 255, 100});
    Image image = image_of(&overlay, WHOLE);
    for (int i = 0; i < SIDE * SIDE; i++)
        assert_int_equal(image_pixel(&image, i % SIDE, i / SIDE)[0], 100);
    image_free(&image);
}

TEST(nothing_is_drawn_outside_the_area)
{
    Overlay overlay = {.font = font_new(false)};
    Brush brush = brush_new(&overlay.mesh, overlay.font);
    brush_fill(&brush, BEYOND, 4, WHITE);
    assert_near(area_covered(&overlay, (ScreenRect){70, 10, 50, 45}), 30 * 45, 0);
}

TEST(a_stroke_covers_its_length_times_its_width)
{
    Overlay overlay = {.font = font_new(false)};
    overlay_line(&overlay, (vec2s[]){v2(10, 10), v2(70, 90)}, 2, 2.5, WHITE);
    assert_near(area_covered(&overlay, WHOLE), 250, 2);
}

TEST(polygons_and_strokes_are_clipped_to_the_brushs_circle)
{
    for (int stroke = 0; stroke < 2; stroke++) {
        Overlay overlay = {.font = font_new(false)};
        Brush brush = brush_new(&overlay.mesh, overlay.font);
        brush.clip_centre = (Vec2){50, 50};
        brush.clip_radius = 40;
        if (stroke) {
            StrokeSection section = {
                .centre = {-90, 50.3}, .across = {0, 1}, .width = 3, .colour = WHITE};
            brush_move_to(&brush, section);
            section.centre.x = 200;
            brush_stroke_to(&brush, section);
        } else {
            brush_fill(&brush, BEYOND, 4, WHITE);
        }
        double expected = stroke ? 3 * 80 : M_PI * 40 * 40;
        assert_between(area_covered(&overlay, WHOLE), 0.96 * expected, expected);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_translucent_polygon_has_no_seam_between_its_triangles),
        cmocka_unit_test(nothing_is_drawn_outside_the_area),
        cmocka_unit_test(a_stroke_covers_its_length_times_its_width),
        cmocka_unit_test(polygons_and_strokes_are_clipped_to_the_brushs_circle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
