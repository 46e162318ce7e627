#ifndef CLI_UTF8_H
#define CLI_UTF8_H

/* The length of the well-formed UTF-8 sequence at `text`, or 0 (RFC 3629, section 4). */
static inline int utf8_length(const unsigned char *text)
{
    unsigned lead = text[0];
    if (lead < 0x80)
        return 1;
    if (lead < 0xc2 || lead > 0xf4)
        return 0;
    int length = 2 + (lead >= 0xe0) + (lead >= 0xf0);
    unsigned least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    unsigned most = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (int i = 1; i < length; i++, least = 0x80, most = 0xbf)
        if (text[i] < least || text[i] > most)
            return 0;
    return length;
}

#endif
