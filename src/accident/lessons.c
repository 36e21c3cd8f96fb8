#include "accident/lessons.h"

#include "accident/scene/scene_mirror.h"
#include "accident/scene/scene_xml.h"
#include "core/asset.h"
#include "core/list.h"

const Lesson LESSONS[LESSON_COUNT] = {
    {.name = "chop",
     .title = "Chop",
     .blurb = "A left turn that cuts the corner",
     .parts = {"Pink cuts the corner", "Pink turns late", "Blue leaves room"},
     .question = "Where will this turn take Pink?",
     .suits_rockets = true},
    {.name = "swing",
     .title = "Swing",
     .blurb = "A right turn that runs wide",
     .parts = {"Pink swings wide", "Pink goes slowly", "Blue leaves room"},
     .question = "Can Pink stay in lane at this speed?",
     .suits_rockets = true},
    {.name = "switch",
     .title = "Switch",
     .blurb = "A lane change into the blind spot",
     .parts = {"Pink moves over blind", "Pink looks first", "Blue hangs back"},
     .question = "What has Pink not checked?",
     .suits_rockets = true},
    {.name = "pop-right",
     .title = "Pop right",
     .blurb = "Out of a side street, through a queue",
     .parts = {"Pink takes the gap", "Pink creeps", "Green slows"},
     .question = "What could the queue be hiding?",
     .suits_rockets = true},
    {.name = "pop-left",
     .title = "Pop left",
     .blurb = "Into a side street, through a queue",
     .parts = {"Pink takes the gap", "Pink creeps", "Green slows"},
     .question = "What could the queue be hiding?",
     .suits_rockets = true},
    {.name = "all-green",
     .title = "All green",
     .blurb = "Eight rocket ships, and no red light",
     .parts = {"Nobody looks", "Everyone brakes", "Everyone weaves"},
     .question = "Who will give way?",
     .suits_rockets = true},
    {.name = "step-out",
     .title = "Step out",
     .blurb = "A child behind a parked van, at 50 and 30 km/h",
     .parts = {"Pink does 50 km/h", "Pink does 30 km/h", "The child stops and looks"},
     .question = "Can Pink stop, if the child runs out?"},
    {.name = "turn-across",
     .title = "Turn across",
     .blurb = "A left turn across an oncoming motorcycle",
     .parts = {"Pink misjudges the gap", "Pink looks twice", "The rider slows"},
     .question = "How soon will the motorcycle be here?"},
    {.name = "hook",
     .title = "Hook",
     .blurb = "A lorry turns right, over a cyclist in its blind spot",
     .parts = {"Pink turns blind", "Pink watches the mirror", "The cyclist stays behind"},
     .question = "Where is the lorry going, and what can its driver see?"},
    {.name = "tailgate",
     .title = "Tailgate",
     .blurb = "Following too closely in the rain",
     .parts = {"Pink follows closely", "Pink leaves four seconds", "Blue lets Pink by"},
     .question = "Has Pink room to stop?"},
};

char *lesson_scene_name(int lesson, int part)
{
    const char *name = LESSONS[lesson].name;
    return part == 0 ? g_strdup(name) : g_strdup_printf("%s-fix-%d", name, part);
}

bool lesson_find(const char *name, int *lesson, int *part)
{
    for (int i = 0; i < LESSON_COUNT; i++) {
        for (int j = 0; j < LESSON_PARTS; j++) {
            g_autofree char *known = lesson_scene_name(i, j);
            if (g_ascii_strcasecmp(name, known) == 0) {
                *lesson = i;
                *part = j;
                return true;
            }
        }
    }
    return false;
}

Scene lesson_scene(int lesson, int part)
{
    g_autofree char *name = lesson_scene_name(lesson, part);
    g_autofree char *path = g_strdup_printf("levels/scenes/%s.xml", name);
    const Asset *asset = asset_find(path);
    g_autoptr(GBytes) bytes = g_bytes_new_static(asset->bytes, asset->size);
    g_autoptr(GError) error = NULL;
    Scene scene = {0};
    scene_from_xml(&scene, path, bytes, &error);
    g_assert_no_error(error);
    return scene;
}

static gboolean append_other_side(const GMatchInfo *match, GString *result,
                                  G_GNUC_UNUSED void *data)
{
    g_autofree char *side = g_match_info_fetch(match, 0);
    g_string_append(result, g_str_equal(side, "left") ? "right" : "left");
    return FALSE;
}

char *lesson_words(const char *text, bool mirrored)
{
    if (!mirrored)
        return g_strdup(text);
    g_autoptr(GRegex) sides = g_regex_new("\\b(left|right)\\b(?! of way| empty)", 0, 0, NULL);
    return g_regex_replace_eval(sides, text, -1, 0, 0, append_other_side, NULL, NULL);
}

static void mirror_words(char **text)
{
    g_autofree char *old = *text;
    *text = lesson_words(old, true);
}

void lesson_set_side(Scene *scene, bool keeps_left)
{
    if (scene->keeps_left == keeps_left)
        return;
    scene_mirror(scene);
    mirror_words(&scene->title);
    list_each (caption, scene->captions)
        mirror_words(&caption->text);
}
