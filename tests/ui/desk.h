// Some widgets and a player's hands, ticked together as the shell would.
#pragma once

#include "input/hands.h"
#include "testing.h"
#include "ui/ui.h"

typedef struct Desk Desk;

struct Desk {
    void (*widgets)(Desk *desk);
    Ui ui;
    Input input;
    Overlay ruler;
    char *clipboard;
    bool refused; // in any tick so far

    // For the widgets to keep.
    char *text;
    double number;
    int count, scroll;
};

static inline const char *desk_read_clipboard(void *desk)
{
    return ((Desk *)desk)->clipboard;
}

static inline void desk_write_clipboard(void *context, const char *text)
{
    Desk *desk = context;
    g_free(desk->clipboard);
    desk->clipboard = g_strdup(text);
}

static inline void desk_tick(Desk *desk)
{
    for (Pass pass = PASS_ACT; pass <= PASS_SURVEY; pass++) {
        ui_begin(&desk->ui, pass, painter_new(&desk->ruler, (Size){1280, 720}, 1), &desk->input);
        ui_layer(&desk->ui);
        desk->widgets(desk);
        ui_end(&desk->ui);
        desk->refused |= desk->ui.refused;
    }
    input_end_tick(&desk->input);
}

// The first widget has the focus, and a point is a pixel.
static inline Desk *desk_new(void (*widgets)(Desk *desk))
{
    Desk *desk = g_new(Desk, 1);
    *desk = (Desk){
        .widgets = widgets,
        .ui = ui_new((Clipboard){desk_read_clipboard, desk_write_clipboard, desk}),
        .input = input_new(),
        .ruler.font = font_new(false),
        .clipboard = g_strdup(""),
        .text = g_strdup(""),
    };
    desk_tick(desk);
    return desk;
}

static inline void desk_free(Desk *desk)
{
    ui_free(&desk->ui);
    font_free(desk->ruler.font);
    g_free(desk->clipboard);
    g_free(desk->text);
    g_free(desk);
}

static inline void desk_press(Desk *desk, Key key)
{
    down(&desk->input, key);
    desk_tick(desk);
    up(&desk->input, key);
    desk_tick(desk);
}

static inline void desk_chord(Desk *desk, Key modifier, Key key)
{
    down(&desk->input, modifier);
    desk_press(desk, key);
    up(&desk->input, modifier);
}

static inline void desk_type(Desk *desk, const char *text)
{
    for (; *text; text = g_utf8_next_char(text)) {
        type(&desk->input, g_utf8_get_char(text));
        desk_tick(desk);
    }
}

static inline const char *desk_focus(const Desk *desk)
{
    return ui_focused(&desk->ui)->name;
}
