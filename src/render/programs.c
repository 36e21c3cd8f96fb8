#include "render/programs.h"

#include <glib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/asset.h"

#define COMPILER_KEPT 3 // frames

typedef struct {
    const char *name;
    bool curved; // normal and colour vary across a triangle
    bool lit;    // it differs between day and night
    bool sunless;
    bool distant; // it is lit at its corners
} Source;

static const Source SOURCES[PROGRAM_COUNT] = {
    [SHADER_MODEL] = {"model", .curved = true, .lit = true},
    [SHADER_DISTANT_MODEL] = {"model", .curved = true, .lit = true, .distant = true},
    [SHADER_DISTANT_SOLID] = {"solid", .curved = true, .lit = true, .distant = true},
    [SHADER_SOLID] = {"solid", .curved = true, .lit = true},
    [SHADER_SHOP] = {"shop", .lit = true},
    [SHADER_FACADE] = {"facade", .lit = true},
    [SHADER_SUNLESS_SHOP] = {"shop", .sunless = true},
    [SHADER_SUNLESS_FACADE] = {"facade", .sunless = true},
    [SHADER_PAVING] = {"paving", .lit = true},
    [SHADER_ROAD] = {"road", .lit = true},
    [SHADER_GRASS] = {"grass", .lit = true},
    [SHADER_SKY] = {"sky", .lit = true},
    [SHADER_CLOUD] = {"cloud"},
    [SHADER_LETTERS] = {"letters"},
    [SHADER_BLOB_SHADOW] = {"blob_shadow", .lit = true},
    [SHADER_SPRITE] = {"sprite", .curved = true},
    [PROGRAM_DRAFT] = {"draft"},
    [PROGRAM_DEPTH] = {"depth"},
    [PROGRAM_OVERLAY] = {"overlay", .curved = true},
    [PROGRAM_FILL] = {"fill", .curved = true},
    [PROGRAM_BLOOM] = {"bloom"},
};

static char *preamble(const Source *source, const QualitySpec *quality, bool night)
{
    g_autofree char *name = g_ascii_strup(source->name, -1);
    GString *text = g_string_new("#version 330 core\n");
    g_string_append_printf(text, "#define %s_SHADER\n", name);
    g_string_append_printf(text, "#define CASCADES %d\n", quality->cascade_count);
    g_string_append_printf(text, "#define MAP_SIZE %d.0\n", quality->map_size);
    g_string_append(text, "#define MAP_HEIGHT " G_STRINGIFY(LIGHT_MAP_HEIGHT) "\n");
    g_string_append(text, "#define FINE_SHARE " G_STRINGIFY(FINE_SHARE) "\n");
    g_string_append_printf(text, "#define PATTERN_PERIOD %d.0\n", PATTERN_PERIOD);
    g_string_append(text, source->curved ? "#define CURVED\n" : "");
    g_string_append(text, source->sunless ? "#define SUNLESS\n" : "");
    g_string_append(text, source->distant ? "#define DISTANT\n" : "");
    g_string_append(text, night ? "#define NIGHT\n" : "");
    g_string_append(text, quality->bloom ? "#define BLOOM\n" : "");
    g_string_append(text, quality->soft_shadows ? "#define SOFT_SHADOWS\n" : "");
    return g_string_free(text, FALSE);
}

// Joins the preamble to a list of assets that ends with NULL.
static void attach(GLuint program, GLenum stage, const char *head, const char *const *assets)
{
    g_autoptr(GString) text = g_string_new(head);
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
    GLuint scene = glGetUniformBlockIndex(program, "Scene");
    if (scene != GL_INVALID_INDEX)
        glUniformBlockBinding(program, scene, SCENE_BINDING);
}

static GLuint compile(int which, Quality quality, bool night)
{
    g_autofree char *head = preamble(&SOURCES[which], &QUALITIES[quality], night);
    g_autofree char *fragment = g_strdup_printf(
        "shaders/%s.frag", SOURCES[which].distant ? "distant" : SOURCES[which].name);
    GLuint program = glCreateProgram();
    if (which == PROGRAM_BLOOM) {
        attach(program, GL_VERTEX_SHADER, head, (const char *[]){"shaders/screen.vert", NULL});
        attach(program, GL_FRAGMENT_SHADER, head, (const char *[]){fragment, NULL});
    } else {
        attach(program, GL_VERTEX_SHADER, head,
               (const char *[]){"shaders/common.glsl", "shaders/shadow_maps.glsl",
                                "shaders/scene.glsl", "shaders/light.glsl", "shaders/model.glsl",
                                "shaders/mesh.vert", NULL});
        attach(program, GL_FRAGMENT_SHADER, head,
               (const char *[]){"shaders/common.glsl", "shaders/shadow_maps.glsl",
                                "shaders/light.glsl", "shaders/emit.glsl", "shaders/model.glsl",
                                "shaders/pattern.glsl", "shaders/window.glsl", fragment, NULL});
    }
    link_program(program, fragment);
    return program;
}

void programs_free(Programs *programs)
{
    for (int i = 0; i < PROGRAM_COUNT; i++)
        glDeleteProgram(programs->compiled[i]);
}

void programs_adapt(Programs *programs, Quality quality, bool night)
{
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        if (quality != programs->quality || (night != programs->night && SOURCES[i].lit)) {
            glDeleteProgram(programs->compiled[i]);
            programs->compiled[i] = 0;
        }
    }
    programs->quality = quality;
    programs->night = night;
}

// Mesa keeps a program in slabs that it barely fills. In fresh pages, the rest of each is free.
static void trim_heap(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void programs_end_frame(Programs *programs)
{
    if (programs->compiler_frames > 0 && --programs->compiler_frames == 0 &&
        GLAD_GL_ARB_ES2_compatibility)
        glReleaseShaderCompiler();
}

bool programs_awaits(const Programs *programs, int program)
{
    const Source *source = &SOURCES[program];
    bool idle = (source->sunless && programs->night) ||
                (source->distant && isinf(QUALITIES[programs->quality].phong_range));
    return !programs->compiled[program] && !idle;
}

GLuint programs_use(Programs *programs, int program)
{
    GLuint *compiled = &programs->compiled[program];
    if (!*compiled) {
        trim_heap();
        *compiled = compile(program, programs->quality, programs->night && SOURCES[program].lit);
        programs->compiler_frames = COMPILER_KEPT;
    }
    glUseProgram(*compiled);
    return *compiled;
}
