/* Events. */
#ifndef CUDART_EVENT_H
#define CUDART_EVENT_H

/* Destroys them all. */
void events_reset(void);

#endif
