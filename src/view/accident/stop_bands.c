#include "view/accident/stop_bands.h"

#include "core/list.h"
#include "draw/sprites.h"

#define HEIGHT 0.04 // metres above the road
#define OPACITY 0.8

static void draw_band(Frame *frame, const StopMark *mark)
{
    Vertex material =
        material_smoke(colour_faded(colour_hex(STOP_PHASE_COLOURS[mark->phase]), OPACITY));
    uint32_t last = 0;
    for (int i = 0; i < STOP_MARK_POINTS; i++) {
        Vec2 along =
            vec2_sub(mark->points[MIN(i + 1, STOP_MARK_POINTS - 1)], mark->points[MAX(i - 1, 0)]);
        for (int side = -1; side <= 1; side += 2) {
            Vec2 edge = vec2_add_scaled(mark->points[i], vec2_right(vec2_unit(along)),
                                        side * STOP_MARK_WIDTH / 2);
            last = mesh_vertex(&frame->sprites, material, frame_point(frame, edge, HEIGHT),
                               v3(0, 1, 0));
        }
        if (i > 0 && stop_mark_is_inked(mark, i - 1))
            mesh_quad(&frame->sprites, last - 3, last - 2, last, last - 1);
    }
}

void stop_bands_draw(Frame *frame, const StopMark *marks)
{
    list_each (mark, marks)
        draw_band(frame, mark);
}
