/* The device's flags, limits and preferences. They are kept, and have no effect. */
#ifndef CUDART_SETTINGS_H
#define CUDART_SETTINGS_H

/* Gives them the values that a GPU starts with. */
void settings_reset(void);

#endif
