#include "render/programs.h"

#include <glib.h>

#include "core/asset.h"

typedef struct {
    const char *name;
    bool curved; // normal and colour vary across a triangle
    bool lit;    // it has a program for the night
} Source;

static const Source SOURCES[PROGRAM_COUNT] = {
    [SHADER_MODEL] = {"model", .curved = true, .lit = true},
    [SHADER_SOLID] = {"solid", .curved = true, .lit = true},
    [SHADER_SHOP] = {"shop", .lit = true},
    [SHADER_FACADE] = {"facade", .lit = true},
    [SHADER_PAVING] = {"paving", .lit = true},
    [SHADER_ROAD] = {"road", .lit = true},
    [SHADER_GRASS] = {"grass", .lit = true},
    [SHADER_SKY] = {"sky", .lit = true},
    [SHADER_CLOUD] = {"cloud"},
    [SHADER_LETTERS] = {"letters"},
    [SHADER_SHADE] = {"shade", .lit = true},
    [SHADER_SPRITE] = {"sprite", .curved = true},
    [PROGRAM_DRAFT] = {"draft"},
    [PROGRAM_DEPTH] = {"depth"},
    [PROGRAM_OVERLAY] = {"overlay", .curved = true},
    [PROGRAM_BLOOM] = {"bloom"},
};

static char *preamble(const Source *source, const QualitySpec *quality, bool night)
{
    g_autofree char *name = g_ascii_strup(source->name, -1);
    return g_strdup_printf("#version 330 core\n#define %s_SHADER\n#define CASCADES %d\n"
                           "#define MAP_SIZE %d.0\n#define MAP_HEIGHT %d.0\n"
                           "#define PATTERN_PERIOD %d.0\n%s%s%s%s",
                           name, quality->cascade_count, quality->map_size, (int)GROUND_MAP_HEIGHT,
                           PATTERN_PERIOD, source->curved ? "#define CURVED\n" : "",
                           night ? "#define NIGHT\n" : "", quality->bloom ? "#define BLOOM\n" : "",
                           quality->soft_shadows ? "#define SOFT_SHADOWS\n" : "");
}

// Joins the preamble to a list of assets that ends with NULL.
static void attach(GLuint program, GLenum stage, const char *head, const char *const *assets)
{
    g_autoptr(GString) text = g_string_new(head);
    g_string_append_printf(text, "#define VARYING %s\n", stage == GL_VERTEX_SHADER ? "out" : "in");
    for (; *assets; assets++)
        g_string_append_printf(text, "#line 1\n%s", asset_text(*assets));

    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, (const char *const *)&text->str, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[2048];
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        g_error("%s does not compile:\n%s", assets[-1], log);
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
    g_autofree char *fragment = g_strdup_printf("shaders/%s.frag", SOURCES[which].name);
    GLuint program = glCreateProgram();
    if (which == PROGRAM_BLOOM) {
        attach(program, GL_VERTEX_SHADER, head, (const char *[]){"shaders/screen.vert", NULL});
        attach(program, GL_FRAGMENT_SHADER, head, (const char *[]){fragment, NULL});
    } else {
        attach(program, GL_VERTEX_SHADER, head,
               (const char *[]){"shaders/common.glsl", "shaders/maps.glsl", "shaders/scene.glsl", "shaders/mesh.vert",
                                NULL});
        attach(program, GL_FRAGMENT_SHADER, head,
               (const char *[]){"shaders/common.glsl", "shaders/maps.glsl", "shaders/light.glsl", "shaders/pattern.glsl",
                                "shaders/window.glsl", fragment, NULL});
    }
    link_program(program, fragment);
    return program;
}

void programs_free(Programs *programs)
{
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        glDeleteProgram(programs->compiled[i][false]);
        glDeleteProgram(programs->compiled[i][true]);
    }
}

GLuint programs_use(Programs *programs, int program, bool night)
{
    night = night && SOURCES[program].lit;
    GLuint *compiled = &programs->compiled[program][night];
    if (!*compiled)
        *compiled = compile(program, programs->quality, night);
    glUseProgram(*compiled);
    return *compiled;
}

bool programs_is_ready(const Programs *programs, int program, bool night)
{
    return programs->compiled[program][night && SOURCES[program].lit] != 0;
}
