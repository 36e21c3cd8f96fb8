#include "draw/frame.h"

#include <glib.h>

#include "core/list.h"
#include "draw/model/obj.h"
#include "draw/model/overdraw.h"
#include "draw/shapes.h"
#include "testing.h"

TEST(instances_share_a_batch_and_touching_spans_join)
{
    DrawList list = {0};
    Mesh models = {0}, block = {0};
    Instance instance = {0};
    for (int i = 0; i < 6; i++)
        draw_list_add_instance(&list, SHADER_SOLID, &models, (Span){i % 2 * 30, 30}, &instance);
    draw_list_add_span(&list, SHADER_SOLID, &block, (Span){0, 6}, &instance);
    draw_list_add_span(&list, SHADER_SOLID, &block, (Span){6, 3}, &instance);
    draw_list_add_span(&list, SHADER_SOLID, &block, (Span){30, 3}, &instance);

    const Batch *batches = list.batches[SHADER_SOLID];
    assert_int_equal(list.counts[SHADER_SOLID], 3);
    assert_int_equal(arrlen(batches[1].instances), 3);
    assert_int_equal(arrlen(batches[2].spans), 2);
    assert_int_equal(batches[2].spans[0].count, 9);
    draw_list_free(&list);
}

TEST(a_model_keeps_its_triangles_and_draws_the_outermost_first)
{
    Mesh mesh = {0};
    shape_block(&mesh, (Vertex){0}, aabb_around((Vec2){0}, 1), -1, 1);
    int count = (int)arrlen(mesh.indices);
    uint32_t inner_vertices = (uint32_t)arrlen(mesh.vertices);
    shape_block(&mesh, (Vertex){0}, aabb_around((Vec2){0}, 5), -5, 5);
    g_autofree uint32_t *before = g_memdup2(mesh.indices, arrlenu(mesh.indices) * sizeof *before);

    overdraw_reduce(&mesh, mesh_span_from(&mesh, 0));
    for (int i = 0; i < 2 * count; i += 3) {
        assert_int_equal(mesh.indices[i] >= inner_vertices, i < count);
        int copies = 0;
        for (int k = 0; k < 2 * count; k += 3)
            copies += memcmp(&before[i], &mesh.indices[k], 3 * sizeof *before) == 0;
        assert_int_equal(copies, 1);
    }
    mesh_free(&mesh);
}

TEST(shapes_face_outwards)
{
    Mesh mesh = {0};
    shape_block(&mesh, (Vertex){0}, aabb_around((Vec2){0}, 1), -1, 1);
    shape_lathe(&mesh, (Vertex){0}, (Vec2){0}, 8, (vec2s[]){{{2, -1}}, {{1, 1}}}, 2);
    assert_int_equal(arrlen(mesh.indices), 3 * 26);
    for (ptrdiff_t i = 0; i < arrlen(mesh.indices); i += 3) {
        const Vertex *a = &mesh.vertices[mesh.indices[i]];
        vec3s b = mesh.vertices[mesh.indices[i + 1]].position;
        vec3s c = mesh.vertices[mesh.indices[i + 2]].position;
        vec3s front = glms_vec3_cross(glms_vec3_sub(b, a->position), glms_vec3_sub(c, a->position));
        assert_true(glms_vec3_dot(front, a->position) > 0);
        assert_true(glms_vec3_dot(front, v3(a->normal[0], a->normal[1], a->normal[2])) > 0);
    }
    mesh_free(&mesh);
}

TEST(a_model_shares_vertices_and_only_its_paint_takes_a_tint)
{
    Mesh mesh = {0};
    ObjPart *parts = NULL;
    obj_read("o door\nv 0 0 0 1 0.5 0\nv 1 0 0 1 1 1\nv 0 1 0 1 1 1\nv 1 1 0 1 1 1\nvn 0 0 1\n"
             "usemtl paint\nf 1//1 2//1 3//1\nf 2//1 4//1 3//1\n"
             "o pane\nusemtl glass\nf 1//1 2//1 3//1\n",
             &mesh, &parts);
    assert_int_equal(arrlen(mesh.vertices), 4 + 3);
    assert_string_equal(parts[1].name, "pane");
    assert_true(parts[1].span.first == 6 && parts[1].span.count == 3);
    assert_memory_equal(&mesh.vertices[0].colour, (&(Colour){255, 128, 0, 255}), sizeof(Colour));
    assert_int_equal(mesh.vertices[4].colour.a, 0);
    arrfree(parts);
    mesh_free(&mesh);
}

TEST(digits_share_a_width_and_glyphs_keep_their_places_as_the_atlas_grows)
{
    Font *font = font_new(false);
    FontStyle type = {20};
    assert_near(font_line(font, type, "111")->width, font_line(font, type, "480")->width, 0);
    assert_true(font_line(font, type, "iii")->width < font_line(font, type, "WWW")->width);

    Glyph glyph = font_glyph(font, type, &(LineGlyph){.code = 'I'});
    int middle = (glyph.y + glyph.height / 2) * font_atlas(font)->width + glyph.x + 1;
    int height = font_atlas(font)->height, ink = font_atlas(font)->pixels[middle];
    font_glyph(font, (FontStyle){200}, &(LineGlyph){.code = 'W'});
    assert_true(ink > 0 && font_atlas(font)->height > height);
    assert_int_equal(font_atlas(font)->pixels[middle], ink);
    font_free(font);
}

TEST(a_mipmap_averages_its_four_texels_down_to_one)
{
    Texture texture = texture_new(4, 2, 1);
    texture.pixels[2] = 100;
    texture.pixels[7] = 60;
    Texture half = texture_halved(&texture), last = texture_halved(&half);
    assert_memory_equal(half.pixels, ((uint8_t[]){0, 40}), 2);
    assert_int_equal(last.pixels[0], 20);
    assert_null(texture_halved(&last).pixels);
    texture_free(&texture);
    texture_free(&half);
    texture_free(&last);
}

TEST(only_a_long_run_of_flat_shapes_is_drawn_without_the_glyph_atlas)
{
    Frame *frame = frame_new();
    Overlay *overlay = &frame->overlay;
    Colour ink = colour_hex(0xffffff);
    vec2s points[20];
    for (int i = 0; i < 20; i++)
        points[i] = v2(10 * i, 0);
    overlay_line(overlay, points, 2, 3, ink);
    overlay_text(overlay, 0, 20, (FontStyle){.size = 14}, ink, "Map");
    int before = (int)arrlen(overlay->mesh.indices);
    overlay_line(overlay, points, 20, 3, ink);
    int after = (int)arrlen(overlay->mesh.indices);
    overlay_panel(overlay, (ScreenRect){0, 0, 40, 40}, 8, ink);

    OverlayRun text = overlay_run_from(overlay, 0), line = overlay_run_from(overlay, before),
               panel = overlay_run_from(overlay, after);
    assert_true(!text.untextured && line.untextured && !panel.untextured);
    assert_int_equal(text.span.count, before);
    assert_int_equal(line.span.count, after - before);
    assert_int_equal(panel.span.count, arrlen(overlay->mesh.indices) - after);
    frame_free(frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(instances_share_a_batch_and_touching_spans_join),
        cmocka_unit_test(a_model_keeps_its_triangles_and_draws_the_outermost_first),
        cmocka_unit_test(shapes_face_outwards),
        cmocka_unit_test(a_model_shares_vertices_and_only_its_paint_takes_a_tint),
        cmocka_unit_test(digits_share_a_width_and_glyphs_keep_their_places_as_the_atlas_grows),
        cmocka_unit_test(a_mipmap_averages_its_four_texels_down_to_one),
        cmocka_unit_test(only_a_long_run_of_flat_shapes_is_drawn_without_the_glyph_atlas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
