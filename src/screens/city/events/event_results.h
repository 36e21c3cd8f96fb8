// The page that follows a timed event, and stays until it is dismissed.
#pragma once

#include "screens/city/events/event_play.h"

typedef enum { AFTER_STAY, AFTER_RETRY, AFTER_NEXT, AFTER_DRIVE_ON } AfterEvent;

// A little after the end, so that no driving key presses a button.
bool event_results_are_due(const EventRun *run);

AfterEvent event_results(Ui *ui, Shell *shell, EventPlay *play);
