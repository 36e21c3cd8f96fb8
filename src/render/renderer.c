#include "render/renderer.h"

#include <string.h>

#include "core/error.h"
#include "core/list.h"
#include "render/batches.h"
#include "render/bloom.h"
#include "render/mirror.h"
#include "render/shadow_maps.h"

// A software renderer takes this long over each program that is not in its cache.
#define COMPILE_TIME (200 * G_TIME_SPAN_MILLISECOND)

struct Renderer {
    const char *name;
    bool software;
    Batcher batcher;
    Programs programs;
    ShadowMaps maps;
    Bloom bloom;
    Target multisampled, resolved, offscreen, mirror;
    Mesh degenerate;      // a triangle of no size
    bool warming;         // this frame has wanted a program that was not compiled
    bool blocking;        // this frame waits for every program that it needs
    gint64 compile_until; // microseconds; 0 until this frame first wants a new program
};

Renderer *renderer_new(GlLoader loader, GError **error)
{
    if (!gladLoadGL(loader) || !GLAD_GL_VERSION_3_3) {
        error_set(error, ERROR_FAILURE,
                  "OpenGL 3.3 is not available: update the graphics driver, or install Mesa and "
                  "set LIBGL_ALWAYS_SOFTWARE=1");
        return NULL;
    }
    Renderer *renderer = g_new0(Renderer, 1);
    renderer->name = (const char *)glGetString(GL_RENDERER);
    renderer->software = g_regex_match_simple("llvmpipe|softpipe|swiftshader|software|basic render",
                                              renderer->name, G_REGEX_CASELESS, 0);
    // In software, that filter can take minutes over one picture of grass near the horizon.
    bool anisotropic = GLAD_GL_EXT_texture_filter_anisotropic && !renderer->software;
    renderer->batcher = batcher_new(uploads_new(anisotropic), renderer->software);
    mesh_vertex(&renderer->degenerate, (Vertex){0}, v3(0, 0, 0), v3(0, 1, 0));
    mesh_triangle(&renderer->degenerate, 0, 0, 0);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    return renderer;
}

void renderer_free(Renderer *renderer)
{
    batcher_free(&renderer->batcher);
    programs_free(&renderer->programs);
    shadow_maps_free(&renderer->maps);
    bloom_free(&renderer->bloom);
    target_free(&renderer->multisampled);
    target_free(&renderer->resolved);
    target_free(&renderer->offscreen);
    target_free(&renderer->mirror);
    mesh_free(&renderer->degenerate);
    g_free(renderer);
}

const char *renderer_name(const Renderer *renderer)
{
    return renderer->name;
}

bool renderer_is_software(const Renderer *renderer)
{
    return renderer->software;
}

static void clear(GLbitfield buffers)
{
    glDepthMask(GL_TRUE);
    glClear(buffers);
}

// By night the pass draws lamplight instead.
static void draw_shadow_pass(Renderer *renderer, const Frame *frame, const LightMapPass *pass)
{
    bool night = frame->daylight.night;
    shadow_maps_bind_layer(&renderer->maps, pass->map.layer);
    if (pass->first)
        clear(night ? GL_COLOR_BUFFER_BIT : GL_DEPTH_BUFFER_BIT);
    programs_use_for_meshes(&renderer->programs, night ? SHADER_SPRITE : PROGRAM_DEPTH,
                            shadow_map_projection(frame, &pass->map));
    for (Shader shader = 0; shader < SHADER_COUNT; shader++)
        batcher_draw(&renderer->batcher, &pass->list, shader);
}

// Each frame may compile one program, and more if they prove quick.
static bool can_use(Renderer *renderer, int program)
{
    if (renderer->blocking || renderer->programs.compiled[program])
        return true;
    renderer->warming = true;
    gint64 now = g_get_monotonic_time();
    if (!renderer->compile_until)
        renderer->compile_until = now + COMPILE_TIME;
    return now < renderer->compile_until;
}

static void bind_texture(Renderer *renderer, const Frame *frame, const Texture *texture)
{
    if (texture)
        uploads_bind_texture(&renderer->batcher.uploads, texture, frame->quality);
}

// A driver finishes compiling only on a first draw, which would be a hitch in the middle of a
// drive. So a program with nothing to show yet draws an invisible triangle.
static void warm_up(Renderer *renderer, int program, mat4s projection)
{
    if (renderer->blocking || !programs_is_pending(&renderer->programs, program) ||
        !can_use(renderer, program))
        return;
    programs_use_for_meshes(&renderer->programs, program, projection);
    batcher_draw_span(&renderer->batcher, &renderer->degenerate,
                      mesh_span_from(&renderer->degenerate, 0));
}

static void draw_shader(Renderer *renderer, const Frame *frame, Shader shader)
{
    bind_texture(renderer, frame, frame->textures[shader]);
    int program = (int)shader_program(shader);
    if (frame->scene.counts[shader] == 0) {
        warm_up(renderer, program, frame_projection(frame));
        return;
    }
    bool usable = can_use(renderer, program);
    if (!usable && shader >= FIRST_BLENDED_SHADER)
        return;
    programs_use_for_meshes(&renderer->programs, usable ? program : PROGRAM_DRAFT,
                            frame_projection(frame));
    batcher_draw(&renderer->batcher, &frame->scene, shader);
}

// The shader to draw at a position in the order. Walls that face the eye are mostly hidden by their
// neighbours' street fronts, so they go last: with the sun behind the eye, those are the sunlit
// ones.
static Shader shader_at(const Frame *frame, Shader order)
{
    static const Shader SUNLESS_FIRST[] = {SHADER_SUNLESS_SHOP, SHADER_SUNLESS_FACADE, SHADER_SHOP,
                                           SHADER_FACADE};
    Vec2 to_sun = {frame->daylight.to_sun.x, frame->daylight.to_sun.z};
    bool sun_behind = vec2_dot(vec2_from_heading(frame->viewpoint.pose.heading), to_sun) < 0;
    bool wall = order >= SHADER_SHOP && order <= SHADER_SUNLESS_FACADE;
    return wall && sun_behind ? SUNLESS_FIRST[order - SHADER_SHOP] : order;
}

static void draw_scene(Renderer *renderer, const Frame *frame)
{
    // The sky covers whatever else does not, so colour needs no clearing.
    clear(GL_DEPTH_BUFFER_BIT);
    for (Shader order = 0; order < SHADER_COUNT; order++)
        draw_shader(renderer, frame, shader_at(frame, order));
}

static void bind_destination(const Frame *frame, GLuint framebuffer)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, frame->width, frame->height);
}

static void blit(const Target *from, GLuint to, int width, int height)
{
    TargetSpec spec = from->spec;
    bool stretches = width != spec.width || height != spec.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, spec.width, spec.height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                      stretches ? GL_LINEAR : GL_NEAREST);
}

// Leaves it in `resolved`. Samples can be resolved only into the same size and format, which a
// window's may not be.
static void draw_scene_to_target(Renderer *renderer, const Frame *frame)
{
    TargetSpec plain = {
        .width = frame->scene_width, .height = frame->scene_height, .format = GL_RGBA8};
    TargetSpec spec = plain;
    spec.samples = QUALITIES[frame->quality].samples;
    spec.has_depth = true;
    target_bind(spec.samples > 0 ? &renderer->multisampled : &renderer->resolved, spec);
    draw_scene(renderer, frame);
    if (spec.samples == 0)
        return;
    target_bind(&renderer->resolved, plain);
    blit(&renderer->multisampled, renderer->resolved.framebuffer, plain.width, plain.height);
}

// Leaves the framebuffer bound.
static void draw_scene_to(Renderer *renderer, const Frame *frame, GLuint framebuffer)
{
    const QualitySpec *quality = &QUALITIES[frame->quality];
    bool is_scaled = frame->scene_width != frame->width || frame->scene_height != frame->height;
    if (quality->samples == 0)
        target_free(&renderer->multisampled);
    if (quality->samples == 0 && !is_scaled) {
        target_free(&renderer->resolved);
        bind_destination(frame, framebuffer);
        draw_scene(renderer, frame);
        return;
    }
    draw_scene_to_target(renderer, frame);
    if (quality->bloom)
        bloom_apply(&renderer->bloom, &renderer->programs, &renderer->resolved, frame, framebuffer);
    else
        blit(&renderer->resolved, framebuffer, frame->width, frame->height);
    bind_destination(frame, framebuffer);
}

static void draw_overlay(Renderer *renderer, const Frame *frame)
{
    mat4s projection = glms_ortho(0, (float)frame->width, (float)frame->height, 0, -1, 1);
    bind_texture(renderer, frame, font_atlas(frame->overlay.font));
    warm_up(renderer, PROGRAM_FILL, projection);
    for (int first = 0; first < arrlen(frame->overlay.mesh.indices);) {
        OverlayRun run = overlay_run_from(&frame->overlay, first);
        bool untextured = run.untextured && can_use(renderer, PROGRAM_FILL);
        int program = run.picture ? PROGRAM_PICTURE : untextured ? PROGRAM_FILL : PROGRAM_OVERLAY;
        programs_use_for_meshes(&renderer->programs, program, projection);
        bind_texture(renderer, frame, run.picture);
        batcher_draw_span(&renderer->batcher, &frame->overlay.mesh, run.span);
        if (run.picture)
            bind_texture(renderer, frame, font_atlas(frame->overlay.font));
        first += run.span.count;
    }
}

static void draw_shadow_passes(Renderer *renderer, const Frame *frame, bool needed_now)
{
    for (int i = 0; i < frame->pass_count; i++)
        if ((frame->passes[i].map.layer == frame->maps[i].layer) == needed_now)
            draw_shadow_pass(renderer, frame, &frame->passes[i]);
}

static RenderCost draw_frame(Renderer *renderer, const Frame *frame, GLuint framebuffer)
{
    batcher_begin_frame(&renderer->batcher, frame);
    renderer->warming = false;
    renderer->compile_until = 0;
    programs_begin_frame(&renderer->programs, frame, renderer->blocking);
    shadow_maps_adapt(&renderer->maps, frame->quality, frame->daylight.night);
    glActiveTexture(GL_TEXTURE0 + UNIT_HILL_SHADOWS);
    bind_texture(renderer, frame, frame->terrain.shadow_heights);
    glActiveTexture(GL_TEXTURE0 + UNIT_IMAGE);
    draw_shadow_passes(renderer, frame, true);
    mirror_draw(&renderer->mirror, &renderer->programs, &renderer->batcher, frame,
                renderer->blocking);
    draw_scene_to(renderer, frame, framebuffer);
    draw_overlay(renderer, frame);
    // Layers that this frame does not read are submitted while a software renderer is still shading
    // it.
    glFlush();
    draw_shadow_passes(renderer, frame, false);
    glFlush();
    bind_destination(frame, framebuffer);

    programs_end_frame(&renderer->programs);
    uploads_end_frame(&renderer->batcher.uploads);
    return (RenderCost){.triangles = renderer->batcher.triangles,
                        .draw_calls = renderer->batcher.draw_calls,
                        .uploads = renderer->batcher.uploads.buffer_fills,
                        .warming = renderer->warming};
}

RenderCost renderer_draw(Renderer *renderer, const Frame *frame)
{
    renderer->blocking = false;
    return draw_frame(renderer, frame, 0);
}

RenderCost renderer_draw_offscreen(Renderer *renderer, const Frame *frame)
{
    TargetSpec spec = {
        .width = frame->width, .height = frame->height, .format = GL_RGBA8, .has_depth = true};
    target_bind(&renderer->offscreen, spec);
    renderer->blocking = true;
    return draw_frame(renderer, frame, renderer->offscreen.framebuffer);
}

bool renderer_check(G_GNUC_UNUSED Renderer *renderer, GError **error)
{
    GLenum code = glGetError();
    return code == GL_NO_ERROR ||
           error_set(error, ERROR_FAILURE,
                     "OpenGL failed with error 0x%04x: try a smaller --size or a lower --quality",
                     code);
}

bool renderer_read(Renderer *renderer, Image *image, GError **error)
{
    if (!renderer_check(renderer, error))
        return false;
    TargetSpec spec = renderer->offscreen.spec;
    Image upside_down = image_new(spec.width, spec.height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, renderer->offscreen.framebuffer);
    glReadPixels(0, 0, spec.width, spec.height, GL_RGB, GL_UNSIGNED_BYTE, upside_down.pixels);
    *image = image_new(spec.width, spec.height);
    for (int y = 0; y < spec.height; y++)
        memcpy(image_pixel(image, 0, y), image_pixel(&upside_down, 0, spec.height - 1 - y),
               (size_t)spec.width * 3);
    image_free(&upside_down);
    return true;
}

void renderer_finish(G_GNUC_UNUSED Renderer *renderer)
{
    glFinish();
}
