// Opening a town or a land while the game runs on, which scripts never do.
#include "core/list.h"
#include "screens/menus/seed_preview.h"
#include "screens/screen_table.h"
#include "screens/shell/stack.h"
#include "world/osm/town_file.h"

#define POLL_MICROSECONDS 1000

// In seed 1841, with the loader on top. The caller removes the file and frees its path.
static Shell *start_opening(const char *tags, char **path)
{
    TownFile town = town_file_new(200);
    town_way(&town, tags, "-150,0 150,0");
    *path = town_file_save(&town);
    Shell *shell = shell_new(SCREEN_TABLE, profile_in_memory(), (Size){640, 360}, (Clipboard){0});
    shell_open(shell, SCREEN_CITY, &(ScreenArgs){.city.seed.number = 1841});
    shell_open(shell, SCREEN_REAL_TOWN, &(ScreenArgs){.real_town.path = *path});
    assert_string_equal(shell_top(shell)->kind->name, "opening");
    return shell;
}

static void finish_opening(Shell *shell)
{
    Input input = input_new();
    while (shell_top(shell) != shell_level(shell)) {
        g_usleep(POLL_MICROSECONDS);
        stack_tick(shell, &input);
    }
}

static void quit(Shell *shell, char *path)
{
    Profile *profile = shell->profile;
    shell_free(shell);
    profile_free(profile);
    g_remove(path);
    g_free(path);
}

TEST(the_town_replaces_the_level_once_it_is_ready)
{
    char *path = NULL;
    Shell *shell = start_opening("highway=residential", &path);
    finish_opening(shell);
    assert_int_equal(arrlen(shell->screens), 1);
    assert_non_null(shell_level(shell)->credit);
    quit(shell, path);
}

TEST(a_bad_file_leaves_the_level_and_a_notice)
{
    char *path = NULL;
    Shell *shell = start_opening("highway=footway", &path);
    finish_opening(shell);
    assert_string_equal(shell_level(shell)->title, "seed 1841");
    assert_non_null(strstr(shell->notices.items->text, "no roads"));
    quit(shell, path);
}

TEST(a_land_opens_under_the_same_dialog)
{
    Shell *shell = shell_new(SCREEN_TABLE, profile_in_memory(), (Size){640, 360}, (Clipboard){0});
    shell_open(shell, SCREEN_CITY, &(ScreenArgs){.city.seed.number = 1841});
    shell_open(shell, SCREEN_CITY, &(ScreenArgs){.city.seed = {LAND_COAST, 7}});
    assert_string_equal(shell_top(shell)->kind->name, "opening");
    finish_opening(shell);
    assert_string_equal(shell_level(shell)->title, "Coast 7");
    Profile *profile = shell->profile;
    shell_free(shell);
    profile_free(profile);
}

TEST(a_preview_catches_up_with_the_last_seed_that_was_typed)
{
    Overlay overlay = {.font = font_new(false)};
    Painter painter = painter_new(&overlay, (Size){640, 360}, 1);
    SeedPreview *preview = seed_preview_new();
    const ScreenRect area = {0, 0, 200, 200};
    const Seed first = {LAND_CLASSIC, 1}, last = {LAND_COAST, 7};
    seed_preview_paint(preview, &painter, area, first, false);
    ptrdiff_t blank = arrlen(overlay.mesh.indices);
    for (bool is_named = false; !is_named; g_usleep(POLL_MICROSECONDS)) {
        is_named = *seed_preview_town(preview, last, false);
        mesh_clear(&overlay.mesh);
        seed_preview_paint(preview, &painter, area, last, false);
    }
    assert_true(arrlen(overlay.mesh.indices) > 2 * blank);
    seed_preview_free(preview);
    mesh_free(&overlay.mesh);
    font_free(overlay.font);
}

// The sanitizers find a thread that outlives its screen, or a world that is never freed.
TEST(the_game_can_quit_meanwhile)
{
    char *path = NULL;
    Shell *shell = start_opening("highway=residential", &path);
    quit(shell, path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_town_replaces_the_level_once_it_is_ready),
        cmocka_unit_test(a_bad_file_leaves_the_level_and_a_notice),
        cmocka_unit_test(a_land_opens_under_the_same_dialog),
        cmocka_unit_test(a_preview_catches_up_with_the_last_seed_that_was_typed),
        cmocka_unit_test(the_game_can_quit_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
