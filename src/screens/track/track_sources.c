// Tracks to start from: an oval, a built-in one, or one made from a seed.
#include <inttypes.h>

#include "core/random.h"
#include "core/seed.h"
#include "race/track/builtin_tracks.h"
#include "race/track/track_random.h"
#include "screens/editing/save_prompt.h"
#include "screens/track/track_draft.h"
#include "ui/popups.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

#define LIST_WIDTH (76 * UI_GRID)
#define MOST_ROWS 10
#define ROLLED_SEEDS 100000 // few enough to be read out

static void begin_with(Screen *editor, Track track)
{
    draft_show((Draft *)editor, track);
    document_reset(editor->document);
}

static void begin_oval(Screen *editor, G_GNUC_UNUSED void *data)
{
    begin_with(editor, track_oval());
}

static void begin_random(Screen *editor, void *seed)
{
    begin_with(editor, track_random(*(uint64_t *)seed));
}

static void begin_built_in(Screen *editor, void *name)
{
    Track track = {0};
    if (builtin_track_load(name, &track))
        begin_with(editor, track);
}

static void use_typed_seed(Draft *draft, Ui *ui)
{
    uint64_t seed;
    g_autoptr(GError) error = NULL;
    if (seed_parse(draft->seed, &seed, &error)) {
        save_prompt_before_replacing(&draft->screen, begin_random, g_memdup2(&seed, sizeof seed));
        return;
    }
    shell_notify(draft->screen.shell, "That is no seed: %s.", error->message);
    ui->refused = true;
}

static void random_row(Draft *draft, Ui *ui, ScreenRect row)
{
    TextFieldResult typed = ui_text_field(ui, area_column(row, 0, 2), "Seed", draft->seed);
    ui_tooltip(ui, "A number or any words. One seed always gives the same track (Enter)");
    if (typed.text) {
        g_free(draft->seed);
        draft->seed = g_strdup(typed.text);
        draft->seed_waits = *typed.text;
    }
    bool asked =
        ui_hotkey_button(ui, area_column(row, 1, 2), "Random", BUTTON_PLAIN, KEY_G,
                         "Makes up a track, from a new seed unless you have just typed one");
    if (asked && !draft->seed_waits) {
        Shell *shell = draft->screen.shell;
        uint64_t seed = hash_combine(shell->seed, (uint64_t)shell->ticks) % ROLLED_SEEDS;
        g_free(draft->seed);
        draft->seed = g_strdup_printf("%" PRIu64, seed);
    }
    if (asked || (typed.text && typed.entered)) {
        draft->seed_waits = false;
        use_typed_seed(draft, ui);
    }
}

void draft_sources(Draft *draft, Ui *ui, ScreenRect *area)
{
    ScreenRect row = cut_top(area, UI_ROW);
    if (ui_button(ui, area_column(row, 0, 2), "New", BUTTON_PLAIN) || ui_control_key(ui, 'N'))
        save_prompt_before_replacing(&draft->screen, begin_oval, NULL);
    ui_tooltip(ui, "Starts again from an oval (Ctrl+N)");
    if (ui_hotkey_button(ui, area_column(row, 1, 2), "Built-in", BUTTON_PLAIN, KEY_T,
                         "The tracks that come with the game"))
        draft->popup = DRAFT_BUILT_INS;
    random_row(draft, ui, cut_top(area, UI_ROW));
}

static char **built_in_titles(void)
{
    char **titles = g_new0(char *, (size_t)BUILTIN_TRACK_COUNT + 1);
    for (int i = 0; i < BUILTIN_TRACK_COUNT; i++) {
        Track track = {0};
        builtin_track_load(BUILTIN_TRACKS[i].name, &track);
        titles[i] = g_steal_pointer(&track.title);
        track_free(&track);
    }
    return titles;
}

void draft_built_ins(Draft *draft, Ui *ui)
{
    if (!draft->titles)
        draft->titles = built_in_titles();
    double height = (MIN(BUILTIN_TRACK_COUNT, MOST_ROWS) + 1) * (UI_ROW + UI_GAP) + UI_GRID;
    ScreenRect area = ui_modal(ui, "Built-in tracks", LIST_WIDTH, height);
    ScreenRect footer = cut_bottom(&area, UI_ROW);
    ListRows rows = ui_list(ui, area, BUILTIN_TRACK_COUNT, &draft->scroll);
    for (int i = rows.first; i < rows.end; i++) {
        const BuiltinTrack *track = &BUILTIN_TRACKS[i];
        if (ui_item(ui, cut_top(&rows.area, UI_ROW), TEXT_BOLD, draft->titles[i], track->blurb)) {
            draft->popup = DRAFT_NO_POPUP;
            save_prompt_before_replacing(&draft->screen, begin_built_in, g_strdup(track->name));
        }
    }
    if (ui_button(ui, cut_right(&footer, 11 * UI_GRID), "Cancel", BUTTON_PLAIN) ||
        ui_take_nav(ui, NAV_BACK))
        draft->popup = DRAFT_NO_POPUP;
}
