/* The device's flags, limits and preferences. They are kept, and have no effect. */
#ifndef CUDART_SETTINGS_H
#define CUDART_SETTINGS_H

void settings_reset(void);

#endif
