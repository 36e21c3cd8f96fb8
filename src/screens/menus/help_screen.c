// The Help page: the level's controls, as they are bound.
#include "core/list.h"
#include "input/hotkeys.h"
#include "screens/menus/menus.h"
#include "screens/shared/page.h"

#define COLUMNS 2
#define WIDTH (UI_PAGE_WIDTH - 4 * UI_GRID)
#define TALLEST_ROW (3.5 * UI_GRID)

typedef struct {
    const char *meaning;
    bool is_heading;
    const char *keys[BINDING_SLOTS];
    char *hotkeys; // owned; the first of `keys`, in a row of the level's own
} HelpRow;

static void add_group(HelpRow **lines, const Screen *level, const Input *input, ActionGroup group)
{
    arrput(*lines, ((HelpRow){.meaning = group_title(group), .is_heading = true}));
    for (Action action = 0; action < ACTION_COUNT; action++) {
        HelpRow line = {.meaning = action_title(action)};
        bool bound = false;
        for (Slot slot = 0; slot < BINDING_SLOTS && action_group(action) == group; slot++) {
            Key key = input->bindings.keys[action][slot];
            if (key && (slot != SLOT_PAD || input->pad_active))
                line.keys[slot] = input_key_label(input, key);
            bound |= line.keys[slot] != NULL;
        }
        if (bound && !(action == ACTION_PHOTO && level->is_plan))
            arrput(*lines, line);
    }
}

static HelpRow *lines_for(const Screen *level, const Input *input)
{
    HelpRow *lines = NULL;
    for (const HelpLine *help = level->help; help && help->meaning; help++) {
        char *keys = help->keys ? hotkeys_label(input, help->keys) : NULL;
        HelpRow line = {
            .meaning = help->meaning, .is_heading = !keys, .keys = {keys}, .hotkeys = keys};
        arrput(lines, line);
    }
    for (ActionGroup group = 0; group < GROUP_COUNT; group++)
        if (group == GROUP_GENERAL || (level->action_groups & 1U << group))
            add_group(&lines, level, input, group);
    return lines;
}

static void paint_line_of_help(const Painter *painter, ScreenRect row, const HelpRow *line)
{
    for (int i = BINDING_SLOTS - 1; i >= 0; i--) {
        if (line->keys[i]) {
            ScreenRect cap = cut_right(&row, key_width(painter, line->keys[i]));
            (i == SLOT_PAD ? paint_pad_key : paint_key)(painter, cap.x, area_centre(cap).y,
                                                        line->keys[i]);
        }
    }
    row.y += line->is_heading * UI_GAP;
    paint_label(painter, row, ALIGN_LEFT, line->is_heading ? TEXT_BOLD : TEXT_BODY,
                line->is_heading ? UI_ACCENT : UI_INK, line->meaning);
}

// The heading that divides the lines most evenly.
static int column_break(const HelpRow *lines)
{
    int count = (int)arrlen(lines), best = count;
    for (int i = 1; i < count; i++)
        if (lines[i].is_heading && MAX(i, count - i) <= MAX(best, count - best))
            best = i;
    return best;
}

static void widgets(Screen *screen, Ui *ui)
{
    const Screen *level = shell_level(screen->shell);
    HelpRow *lines = lines_for(level, shell_input_for(screen->shell, level, ui->input));
    int count = (int)arrlen(lines), split = column_break(lines), rows = MAX(split, count - split);
    painter_fit(&ui->painter, 0, rows * (KEY_HEIGHT + 2) + 18 * UI_GRID);
    ScreenRect area = page_begin(ui, "Help", WIDTH), footer = cut_bottom(&area, UI_ROW);
    double step = fmin(TALLEST_ROW, area.height / rows);
    for (int i = 0; i < count; i++) {
        ScreenRect row = area_inset(area_column(area, i >= split, COLUMNS), UI_GRID, 0);
        row.x += (i >= split) * 2 * UI_GRID;
        row = (ScreenRect){row.x, row.y + (i < split ? i : i - split) * step,
                           row.width - 2 * UI_GRID, step};
        paint_line_of_help(&ui->painter, row, &lines[i]);
        g_free(lines[i].hotkeys);
    }
    arrfree(lines);

    page_end(screen, ui, footer);
    if (ui_button(ui, cut_right(&footer, 18 * UI_GRID), "Change keys", BUTTON_PLAIN))
        shell_open(screen->shell, SCREEN_CONTROLS_PAGE, NULL);
    screen->closed |= ui_shortcut(ui, ACTION_HELP);
}

void help_screen_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "help", .widgets = widgets};
    shell_push(shell, screen_new(&KIND, sizeof(Screen)));
}
