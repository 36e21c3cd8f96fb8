// The card at the end of a bunny run.
#pragma once

#include "screens/city/bunny_run_hud.h"

typedef enum { RUN_STAY, RUN_AGAIN, RUN_DRIVE_ON } RunChoice;

// For when `run_results_are_due`.
RunChoice run_results(Ui *ui, RunHud *hud, const BunnyRun *run, const WorldDef *world,
                      const Profile *profile);
