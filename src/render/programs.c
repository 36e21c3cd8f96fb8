#include "render/programs.h"

#include <glib.h>

#include "core/asset.h"
#include "render/shadow_maps.h"
#include "store/heap.h"

#define COMPILER_IDLE_FRAMES 3
#define TRIM_FRAMES 32
#define SCENE_BINDING 0

// Ripples on water drift round a circle of so many metres.
#define SWELL_RADIUS 4.0
#define SWELL_SECONDS 45.0
#define WAVE_SECONDS 7.5 // between waves on a shore

// The variants of a program that weather needs. shaders/weather.glsl says what each does.
enum { MISTY = 1, WET = 2, SNOWY = 4, OVERCAST = 8, ICY = 16 };

typedef struct {
    const char *name;
    bool curved;  // normal and colour vary across a triangle
    bool lit;     // it differs between day and night
    bool sunless; // it leaves out direct sunlight
    bool distant; // it is lit per vertex
    bool terrain; // a flat world has no use for it
    bool flat;    // a world with terrain has no use for it
    bool plain;   // it leaves out the layers that lie over grass
    bool glass;   // it is seen through
    bool screen;  // it draws nothing in the scene, and is the same in every world
    bool unhazed; // it is the same in any weather
    bool paved;   // it mirrors the scene when wet
    bool open;    // snow settles on it
    bool rare;    // it is not compiled ahead of need
} ProgramSource;

static const ProgramSource SOURCES[PROGRAM_COUNT] = {
    [SHADER_MODEL] = {"model", .open = true, .curved = true, .lit = true},
    [SHADER_DISTANT_MODEL] = {"model", .open = true, .curved = true, .lit = true, .distant = true},
    [SHADER_DISTANT_SOLID] = {"solid", .open = true, .curved = true, .lit = true, .distant = true},
    [SHADER_SOLID] = {"solid", .open = true, .curved = true, .lit = true},
    [SHADER_SHOP] = {"shop", .lit = true},
    [SHADER_FACADE] = {"facade", .lit = true},
    [SHADER_SUNLESS_SHOP] = {"shop", .sunless = true},
    [SHADER_SUNLESS_FACADE] = {"facade", .sunless = true},
    [SHADER_PAVING] = {"paving", .lit = true, .open = true, .paved = true},
    [SHADER_ROAD] = {"road", .lit = true, .open = true, .paved = true},
    [SHADER_PLAIN_TERRAIN] = {"terrain", .open = true, .curved = true, .lit = true, .terrain = true,
                              .plain = true},
    [SHADER_TERRAIN] = {"terrain", .open = true, .curved = true, .lit = true, .terrain = true},
    [SHADER_DISTANT_TERRAIN] = {"terrain", .open = true, .curved = true, .lit = true,
                                .distant = true, .terrain = true},
    [SHADER_WATER] = {"water", .lit = true},
    [SHADER_PHOTO] = {"photo", .lit = true, .rare = true},
    [SHADER_GRASS] = {"grass", .open = true, .lit = true, .flat = true},
    [SHADER_SKY] = {"sky", .lit = true},
    [SHADER_CLOUD] = {"cloud"},
    [SHADER_LETTERS] = {"letters"},
    [SHADER_RAILING] = {"railing", .terrain = true},
    [SHADER_BLOB_SHADOW] = {"blob_shadow", .lit = true},
    [SHADER_GLASS] = {"model", .curved = true, .lit = true, .glass = true},
    [SHADER_SPRITE] = {"sprite", .curved = true, .unhazed = true},
    [PROGRAM_DRAFT] = {"draft", .unhazed = true},
    [PROGRAM_DEPTH] = {"depth", .unhazed = true},
    [PROGRAM_OVERLAY] = {"overlay", .curved = true, .screen = true},
    [PROGRAM_PICTURE] = {"picture", .curved = true, .screen = true},
    [PROGRAM_FILL] = {"fill", .curved = true, .screen = true},
    [PROGRAM_BLOOM] = {"bloom", .screen = true},
};

typedef enum { BLEND_NONE, BLEND_OVER, BLEND_MULTIPLY } Blend;

typedef struct {
    Blend blend;      // blending turns depth writes off
    GLenum cull;      // 0 draws both sides
    float depth_bias; // positive is away from the eye
    bool ignores_depth;
} PipelineState;

static const PipelineState STATES[PROGRAM_COUNT] = {
    [SHADER_MODEL] = {.cull = GL_BACK},
    [SHADER_DISTANT_MODEL] = {.cull = GL_BACK},
    [SHADER_DISTANT_SOLID] = {.cull = GL_BACK},
    [SHADER_SUNLESS_SHOP] = {.cull = GL_BACK},
    [SHADER_SUNLESS_FACADE] = {.cull = GL_BACK},
    [SHADER_SOLID] = {.cull = GL_BACK},
    [SHADER_SHOP] = {.cull = GL_BACK},
    [SHADER_FACADE] = {.cull = GL_BACK},
    [SHADER_PAVING] = {.cull = GL_BACK},
    [SHADER_PLAIN_TERRAIN] = {.cull = GL_BACK},
    [SHADER_TERRAIN] = {.cull = GL_BACK},
    [SHADER_DISTANT_TERRAIN] = {.cull = GL_BACK},
    [SHADER_GRASS] = {.depth_bias = -1},
    [SHADER_CLOUD] = {.blend = BLEND_OVER},
    [SHADER_LETTERS] = {.blend = BLEND_OVER, .cull = GL_BACK, .depth_bias = -1},
    [SHADER_RAILING] = {.blend = BLEND_OVER},
    [SHADER_BLOB_SHADOW] = {.blend = BLEND_MULTIPLY, .depth_bias = -1},
    [SHADER_GLASS] = {.blend = BLEND_OVER, .cull = GL_BACK},
    [SHADER_SPRITE] = {.blend = BLEND_OVER, .depth_bias = -1},
    // A light map is mirrored, which swaps front and back.
    [PROGRAM_DEPTH] = {.cull = GL_FRONT, .depth_bias = 1.5F},
    [PROGRAM_PICTURE] = {.blend = BLEND_OVER, .ignores_depth = true},
    [PROGRAM_FILL] = {.blend = BLEND_OVER, .ignores_depth = true},
    [PROGRAM_OVERLAY] = {.blend = BLEND_OVER, .ignores_depth = true},
};

// Laid out as Scene in shaders/scene.glsl, which explains the fields.
typedef struct {
    vec4s eye, to_sun;
    vec4s sunlight, skylight, groundlight;
    vec4s zenith, horizon, sun_haze;
    vec4s ranges, headlamp, beam_plane, night;
    vec4s map_shear[MAX_CASCADES], map_scale[MAX_CASCADES];
    vec4s terrain, hill_shadow_area;
    vec4s canopy_colour, rock_colour, sand_colour, shallows_colour, depths_colour;
    vec4s grass_tint;
    vec4s weather, air, mirror_plane, pixel_size;
} SceneUniforms;

static unsigned weather_variants(const Frame *frame)
{
    const Weather *weather = &frame->weather;
    bool is_clear = weather->cloud + weather->wetness + weather->snow_cover == 0;
    // Ground that stays both soaked and white, with nothing falling, has frozen.
    bool is_frozen =
        weather->wetness == 1 && weather->snow_cover == 1 && weather->rain + weather->snow == 0;
    return (is_clear ? 0 : MISTY) | (is_frozen ? ICY : 0) | (weather->wetness > 0 ? WET : 0) |
           (weather->snow_cover > 0 ? SNOWY : 0) | (frame_is_sunless(frame) ? OVERCAST : 0);
}

static unsigned variants_of(const ProgramSource *source, const Programs *programs)
{
    return programs->weather &
           ((source->unhazed || source->screen ? 0 : MISTY) | (source->paved ? WET | ICY : 0) |
            (source->open ? SNOWY : 0) | (source->lit ? OVERCAST : 0));
}

static char *preamble(const ProgramSource *source, const Programs *programs)
{
    const QualitySpec *quality = &QUALITIES[programs->quality];
    g_autofree char *name = g_ascii_strup(source->name, -1);
    GString *text = g_string_new("#version 330 core\n");
    g_string_append_printf(text, "#define %s_SHADER\n", name);
    g_string_append_printf(text, "#define CASCADES %d\n", quality->cascade_count);
    g_string_append_printf(text, "#define MAP_SIZE %d.0\n", quality->map_size);
    g_string_append(text, "#define MAP_HEIGHT " G_STRINGIFY(LIGHT_MAP_HEIGHT) "\n");
    g_string_append(text, "#define FINE_RANGE_FRACTION " G_STRINGIFY(FINE_RANGE_FRACTION) "\n");
    g_string_append(text, "#define CLEAR_VIEW " G_STRINGIFY(CLEAR_VIEW) "\n");
    g_string_append_printf(text, "#define PATTERN_PERIOD %d.0\n", PATTERN_PERIOD);
    g_string_append(text, source->curved ? "#define CURVED\n" : "");
    unsigned weather = variants_of(source, programs);
    g_string_append(text, source->sunless || weather & OVERCAST ? "#define SUNLESS\n" : "");
    g_string_append(text, weather & MISTY ? "#define MISTY\n" : "");
    g_string_append(text, weather & WET ? "#define WET\n" : "");
    g_string_append(text, weather & SNOWY ? "#define SNOWY\n" : "");
    g_string_append(text, weather & ICY ? "#define ICY\n" : "");
    g_string_append(text, source->distant ? "#define DISTANT\n" : "");
    g_string_append(text, programs->night && source->lit ? "#define NIGHT\n" : "");
    if (programs->terrain && !source->screen) {
        g_string_append(text, "#define TERRAIN\n");
        g_string_append(text, "#define TERRAIN_RANGE " G_STRINGIFY(TERRAIN_RANGE) "\n");
        g_string_append(text, "#define WATER_FULL_DEPTH " G_STRINGIFY(WATER_FULL_DEPTH) "\n");
    }
    g_string_append(text, source->glass ? "#define GLASS\n" : "");
    g_string_append(text, source->plain ? "#define PLAIN\n" : "");
    g_string_append(text, isfinite(quality->phong_range) ? "#define LIT_NEARBY\n" : "");
    g_string_append(text, quality->bloom ? "#define BLOOM\n" : "");
    g_string_append(text, quality->soft_shadows ? "#define SOFT_SHADOWS\n" : "");
    return g_string_free(text, FALSE);
}

// Joins the preamble to a list of assets that ends with NULL.
static void attach(GLuint program, GLenum stage, const char *preamble_text,
                   const char *const *assets)
{
    g_autoptr(GString) text = g_string_new(preamble_text);
    g_string_append_printf(text, "#define VARYING %s\n", stage == GL_VERTEX_SHADER ? "out" : "in");
    for (int i = 0; assets[i]; i++)
        g_string_append_printf(text, "#line 1 %d\n%s", i, asset_text(assets[i]));

    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, (const char *const *)&text->str, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[2048];
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        g_error("%s, counted from 0, do not compile:\n%s", g_strjoinv(", ", (char **)assets), log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static void link_program(GLuint program, const char *name)
{
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[2048];
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        g_error("%s does not link:\n%s", name, log);
    }

    // Their parsed source is of no more use, and is large.
    GLuint stages[2];
    glGetAttachedShaders(program, 2, NULL, stages);
    glDetachShader(program, stages[0]);
    glDetachShader(program, stages[1]);

    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "image"), UNIT_IMAGE);
    glUniform1i(glGetUniformLocation(program, "shadow_map"), UNIT_MAP);
    glUniform1i(glGetUniformLocation(program, "lamp_map"), UNIT_MAP);
    glUniform1i(glGetUniformLocation(program, "glow"), UNIT_GLOW);
    glUniform1i(glGetUniformLocation(program, "hill_shadows"), UNIT_HILL_SHADOWS);
    glUniform1i(glGetUniformLocation(program, "mirror"), UNIT_MIRROR);
    GLuint scene = glGetUniformBlockIndex(program, "Scene");
    if (scene != GL_INVALID_INDEX)
        glUniformBlockBinding(program, scene, SCENE_BINDING);
}

static GLuint compile(const Programs *programs, int which)
{
    const ProgramSource *source = &SOURCES[which];
    g_autofree char *preamble_text = preamble(source, programs);
    g_autofree char *fragment = g_strdup_printf(
        "shaders/%s.frag", source->distant && !source->terrain ? "distant" : source->name);
    GLuint program = glCreateProgram();
    if (which == PROGRAM_BLOOM) {
        attach(program, GL_VERTEX_SHADER, preamble_text,
               (const char *[]){"shaders/screen.vert", NULL});
        attach(program, GL_FRAGMENT_SHADER, preamble_text, (const char *[]){fragment, NULL});
    } else {
        attach(program, GL_VERTEX_SHADER, preamble_text,
               (const char *[]){"shaders/common.glsl", "shaders/shadow_maps.glsl",
                                "shaders/scene.glsl", "shaders/light.glsl", "shaders/model.glsl",
                                "shaders/mesh.vert", "shaders/terrain.glsl", "shaders/wares.glsl",
                                "shaders/weather.glsl", NULL});
        attach(program, GL_FRAGMENT_SHADER, preamble_text,
               (const char *[]){"shaders/common.glsl", "shaders/shadow_maps.glsl",
                                "shaders/light.glsl", "shaders/emit.glsl", "shaders/model.glsl",
                                "shaders/pattern.glsl", "shaders/wet.glsl", "shaders/window.glsl",
                                fragment, NULL});
    }
    link_program(program, fragment);
    return program;
}

static void enable(GLenum capability, bool on)
{
    if (on)
        glEnable(capability);
    else
        glDisable(capability);
}

static void apply_state(int program)
{
    const PipelineState *state = &STATES[program];
    enable(GL_DEPTH_TEST, !state->ignores_depth);
    glDepthMask(state->blend == BLEND_NONE);
    enable(GL_CULL_FACE, state->cull != 0);
    if (state->cull)
        glCullFace(state->cull);
    enable(GL_POLYGON_OFFSET_FILL, state->depth_bias != 0);
    glPolygonOffset(state->depth_bias > 0 ? state->depth_bias : 0, 2 * state->depth_bias);

    // Alpha holds the scene's glow, which blending keeps.
    enable(GL_BLEND, state->blend != BLEND_NONE);
    if (state->blend == BLEND_MULTIPLY)
        glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ZERO, GL_ONE);
    else
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

static vec4s linear(Colour colour)
{
    return glms_vec4(colour_linear(colour), 0);
}

static void set_terrain_uniforms(SceneUniforms *block, const Frame *frame)
{
    const FrameTerrain *terrain = &frame->terrain;
    vec3s corner = frame_point(frame, terrain->shadow_area.min, 0);
    block->terrain = v4(terrain->eye_altitude, QUALITIES[frame->quality].terrain_range,
                        frame_near_plane(frame), fmod(frame->time / WAVE_SECONDS, 1));
    block->hill_shadow_area = v4(corner.x, corner.z, 1 / aabb_size(terrain->shadow_area).x, 0);
    block->night.y = terrain->has_sea;
    block->canopy_colour = linear(terrain->colours.canopy);
    block->rock_colour = linear(terrain->colours.rock);
    block->sand_colour = linear(terrain->colours.sand);
    block->shallows_colour = linear(terrain->colours.shallows);
    block->depths_colour = linear(terrain->colours.depths);
}

static void set_weather_uniforms(SceneUniforms *block, const Frame *frame)
{
    const Weather *weather = &frame->weather;
    const Mirror *mirror = &frame->mirror;
    block->weather = v4(weather->cloud, weather->rain, weather->wetness, weather->snow_cover);
    block->air = v4(frame_mist(frame), weather->fog, fmod(frame->time, PATTERN_PERIOD), 0);
    block->mirror_plane =
        v4(mirror->slope.x, mirror->slope.z, mirror->height - frame->viewpoint.height, 0);
    block->pixel_size = v4(1.0 / frame->scene_width, 1.0 / frame->scene_height, 0, 0);
}

static void upload_uniforms(GLuint buffer, const Frame *frame)
{
    const QualitySpec *quality = &QUALITIES[frame->quality];
    const Daylight *light = &frame->daylight;
    Vec2 eye = frame->viewpoint.pose.position,
         beam = vec2_from_heading(frame->headlamps.pose.heading);
    vec3s headlamp = frame_point(frame, frame->headlamps.pose.position, 0);
    double swell = TAU * frame->time / SWELL_SECONDS;
    SceneUniforms block = {
        .eye = v4(remainder(eye.x, PATTERN_PERIOD), frame->viewpoint.height,
                  remainder(eye.z, PATTERN_PERIOD), 0),
        .to_sun = glms_vec4(light->to_sun, 0),
        .sunlight = glms_vec4(light->sunlight, 0),
        .skylight = glms_vec4(light->skylight, 0),
        .groundlight = glms_vec4(light->groundlight, 0),
        .zenith = glms_vec4(light->zenith, 0),
        .horizon = glms_vec4(light->horizon, 0),
        .sun_haze = glms_vec4(light->sun_haze, 0),
        .ranges = v4(quality->haze_range, quality->view_range, quality->trim_range, 0),
        .grass_tint = glms_vec4(glms_vec3_adds(frame->grass_gain, 1), 0),
        .headlamp = v4(headlamp.x, headlamp.z, beam.x, beam.z),
        .beam_plane = v4(frame->headlamps.ground, frame->headlamps.grade, 0, 0),
        .night = v4(light->lamps, 0, SWELL_RADIUS * cos(swell), SWELL_RADIUS * sin(swell)),
    };
    int map_count = light->night ? 1 : frame_is_sunless(frame) ? 0 : quality->cascade_count;
    for (int i = 0; i < map_count; i++) {
        const LightMap *map = &frame->maps[i];
        block.map_shear[i] = shadow_map_shear(frame, map);
        block.map_scale[i] = v4(1 / map->side, map->layer, map->side / quality->map_size, 0);
    }
    set_weather_uniforms(&block, frame);
    if (frame->terrain.present)
        set_terrain_uniforms(&block, frame);
    glBindBufferBase(GL_UNIFORM_BUFFER, SCENE_BINDING, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

void programs_free(Programs *programs)
{
    glDeleteBuffers(1, &programs->uniforms);
    for (int i = 0; i < PROGRAM_COUNT; i++)
        glDeleteProgram(programs->compiled[i]);
}

static void drop_for_weather(Programs *programs, bool at_once)
{
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        if (!programs->compiled[i] ||
            programs->compiled_for[i] == variants_of(&SOURCES[i], programs))
            continue;
        glDeleteProgram(programs->compiled[i]);
        programs->compiled[i] = 0;
        if (!at_once)
            return;
    }
}

void programs_begin_frame(Programs *programs, const Frame *frame, bool at_once)
{
    Quality quality = frame->quality;
    bool night = frame->daylight.night, terrain = frame->terrain.present;
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        if (quality != programs->quality || (night != programs->night && SOURCES[i].lit) ||
            (terrain != programs->terrain && !SOURCES[i].screen)) {
            glDeleteProgram(programs->compiled[i]);
            programs->compiled[i] = 0;
        }
    }
    programs->quality = quality;
    programs->night = night;
    programs->terrain = terrain;
    programs->weather = weather_variants(frame);
    drop_for_weather(programs, at_once);

    if (!programs->uniforms)
        glGenBuffers(1, &programs->uniforms);
    upload_uniforms(programs->uniforms, frame);
}

void programs_end_frame(Programs *programs)
{
    if (programs->compiler_frames > 0 && --programs->compiler_frames == 0 &&
        GLAD_GL_ARB_ES2_compatibility)
        glReleaseShaderCompiler();
    if (++programs->frames % TRIM_FRAMES == 0)
        heap_trim(); // streaming leaves gaps
}

bool programs_is_pending(const Programs *programs, int program)
{
    const ProgramSource *source = &SOURCES[program];
    bool unused = source->rare || (source->sunless && programs->night) ||
                  (programs->terrain ? source->flat : source->terrain) ||
                  (source->distant && isinf(QUALITIES[programs->quality].phong_range));
    return !programs->compiled[program] && !unused;
}

GLuint programs_use(Programs *programs, int program)
{
    GLuint *compiled = &programs->compiled[program];
    if (!*compiled) {
        // Mesa allocates large slabs for a program and barely fills them. If they come from fresh
        // pages, the unused part is never resident.
        heap_trim();
        *compiled = compile(programs, program);
        programs->compiled_for[program] = variants_of(&SOURCES[program], programs);
        programs->compiler_frames = COMPILER_IDLE_FRAMES;
    }
    glUseProgram(*compiled);
    return *compiled;
}

void programs_use_for_meshes(Programs *programs, int program, mat4s projection)
{
    GLuint name = programs_use(programs, program);
    glUniformMatrix4fv(glGetUniformLocation(name, "projection"), 1, GL_FALSE, projection.raw[0]);
    apply_state(program);
}
