// Choosing a city by its seed.
#include <inttypes.h>

#include "core/list.h"
#include "core/random.h"
#include "core/seed.h"
#include "screens/menus/menus.h"
#include "screens/shared/page.h"
#include "ui/popups.h"
#include "ui/text_edit.h"
#include "ui/text_field.h"
#include "ui/widgets.h"
#include "world/world.h"

#define BUTTON_WIDTH (11 * UI_GRID)

typedef struct {
    Screen screen;
    char *typed;
    char *problem;                 // with what was typed, or NULL
    char *towns[MAX_RECENT_SEEDS]; // where each recent seed starts; found when first shown
    int scroll;
} CityPage;

static void open_city(CityPage *self, uint64_t seed)
{
    shell_open(self->screen.shell, SCREEN_CITY, &(ScreenArgs){.city.seed = seed});
}

static void open_typed_seed(CityPage *self, Ui *ui)
{
    uint64_t seed;
    g_autoptr(GError) error = NULL;
    if (seed_parse(self->typed, &seed, &error)) {
        if (!seed_is_number(self->typed))
            shell_notify(self->screen.shell, "“%s” is seed %" PRIu64, g_strstrip(self->typed),
                         seed);
        named_seeds_add(&self->screen.shell->profile->named_seeds, self->typed);
        open_city(self, seed);
        return;
    }
    g_free(self->problem);
    self->problem =
        g_strdup_printf("⚠ %c%s.", g_ascii_toupper(*error->message), error->message + 1);
    ui->refused = true;
}

static void set_typed(CityPage *self, const char *text)
{
    g_free(self->typed);
    self->typed = g_strdup(text);
    g_clear_pointer(&self->problem, g_free);
}

static void typed_seed(CityPage *self, Ui *ui, ScreenRect *area)
{
    ScreenRect row = cut_top(area, UI_ROW);
    ScreenRect drive = cut_right(&row, BUTTON_WIDTH), paste = cut_right(&row, BUTTON_WIDTH);
    TextFieldResult typed = ui_text_field(ui, row, "A number or any words", self->typed);
    if (typed.text)
        set_typed(self, typed.text);
    if (ui_button(ui, paste, "Paste", BUTTON_PLAIN)) {
        g_autofree char *pasted = text_edit_sanitise(ui->clipboard.read(ui->clipboard.context));
        set_typed(self, pasted);
    }
    if (ui_button(ui, drive, "Drive", BUTTON_PRIMARY) || (typed.text && typed.entered))
        open_typed_seed(self, ui);
    paint_label(&ui->painter, area_inset(cut_top(area, 3 * UI_GRID), UI_GRID, 0), ALIGN_LEFT,
                TEXT_SMALL, self->problem ? UI_ACCENT : UI_FAINT_INK,
                self->problem ? self->problem : "One seed gives everyone the same city.");
}

static void offered_seeds(CityPage *self, Ui *ui, ScreenRect row)
{
    Shell *shell = self->screen.shell;
    if (ui_button(ui, area_column(row, 0, 2), "Roll a new city", BUTTON_PLAIN))
        open_city(self, seed_from_time(
                            (int64_t)(hash_combine(shell->seed, (uint64_t)shell->ticks) >> 1)));
    if (ui_button(ui, area_column(row, 1, 2), "Today's city", BUTTON_PLAIN))
        open_city(self, seed_of_day(shell->now));
    ui_tooltip(ui, "The same for everyone until midnight UTC.");
}

static void present_seed(Shell *shell, Ui *ui, ScreenRect row)
{
    g_autofree char *seed = profile_seed_text(shell->profile, shell->seed);
    if (ui_button(ui, cut_right(&row, BUTTON_WIDTH), "Copy", BUTTON_PLAIN)) {
        ui->clipboard.write(ui->clipboard.context, seed);
        shell_notify(shell, "Copied seed %s", seed);
    }
    paint_label(&ui->painter, area_inset(row, UI_GRID, 0), ALIGN_LEFT, TEXT_STRONG, UI_INK, seed);
}

static char *first_town(uint64_t seed)
{
    World *world = world_new(seed);
    char *name = g_strdup(world_town_at(world, world_source(world)->start.position)->name);
    world_free(world);
    return name;
}

static void recent_seeds(CityPage *self, Ui *ui, ScreenRect area)
{
    const uint64_t *seeds = self->screen.shell->profile->recent_seeds;
    ListRows rows = ui_list(ui, area, (int)arrlen(seeds), &self->scroll);
    for (int i = rows.first; i < rows.end; i++) {
        if (!self->towns[i])
            self->towns[i] = first_town(seeds[i]);
        g_autofree char *seed = profile_seed_text(self->screen.shell->profile, seeds[i]);
        if (ui_item(ui, cut_top(&rows.area, UI_ROW), TEXT_BODY, seed, self->towns[i]))
            open_city(self, seeds[i]);
    }
}

static void widgets(Screen *screen, Ui *ui)
{
    CityPage *self = (CityPage *)screen;
    ScreenRect area = page_begin(ui, "City", PAGE_WIDTH), footer = cut_bottom(&area, UI_ROW);
    page_section(ui, &area, "GO TO A SEED");
    typed_seed(self, ui, &area);
    offered_seeds(self, ui, cut_top(&area, UI_ROW));
    page_section(ui, &area, "PRESENT SEED");
    present_seed(screen->shell, ui, cut_top(&area, UI_ROW));
    page_section(ui, &area, "RECENT");
    recent_seeds(self, ui, area);
    page_end(screen, ui, footer);
}

static void destroy(Screen *screen)
{
    CityPage *self = (CityPage *)screen;
    g_free(self->typed);
    g_free(self->problem);
    for (int i = 0; i < MAX_RECENT_SEEDS; i++)
        g_free(self->towns[i]);
}

void city_page_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "seeds", .widgets = widgets, .destroy = destroy};
    CityPage *self = screen_new(&KIND, sizeof *self);
    set_typed(self, "");
    shell_push(shell, &self->screen);
}
