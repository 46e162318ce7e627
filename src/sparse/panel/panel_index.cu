/* Building panels: cut the rows, sort each panel's entries by column, and give each its round. */
#include "sparse/panel/panel.cuh"

KERNEL panel_count(panel_arguments p)
{
    each_index(p.control, p.a.rows, [&](int64_t row) {
        int length = static_cast<int>(held_length(&p.a, row));
        p.slots[row] = length;
        p.cells[row] = (length + p.a.grain - 1) / p.a.grain;
    });
}

KERNEL panel_weigh(panel_arguments p)
{
    each_index(p.control, p.a.rows, [&](int64_t row) {
        int64_t cells = p.cells[row + 1] - p.cells[row];
        p.weights[row] = greater(greater(1, held_length(&p.a, row)), cells * p.cell_weight);
    });
}

KERNEL panel_cut(panel_arguments p)
{
    each_index(p.control, p.panels + 1, [&](int64_t i) {
        int64_t weight = i * p.panel_weight;
        int64_t row = weight > 0 ? last_at_most(p.weights, 0, p.a.rows, weight - 1) + 1 : 0;
        part<panel_head>(p.a, PANEL_HEADS)[i] = {row, p.slots[row], p.cells[row], p.a.offsets[row]};
    });
}

KERNEL panel_number_cells(panel_arguments p)
{
    each_index(p.control, p.a.rows, [&](int64_t row) {
        const panel_head &head =
            part<panel_head>(p.a, PANEL_HEADS)[p.weights[row] / p.panel_weight];
        part<uint16_t>(p.a, PANEL_FIRST_CELLS)[row] =
            static_cast<uint16_t>(p.cells[row] - head.cell);
    });
}

/* A cell of the batch. It has every `stride`-th entry of its row, from the `first`. CELL_TEAM
 * threads share them out, so that their accesses are runs. */
struct dealt_cell {
    int64_t panel;
    int64_t row;
    int first;
    int stride;
    int length; /* of the row */
    int own;    /* this thread's first */

    __device__ dealt_cell(const panel_arguments &p, int64_t thread)
    {
        const panel_head *heads = part<panel_head>(p.a, PANEL_HEADS);
        int64_t cell = p.first.cell + thread / CELL_TEAM;
        panel = panel_holding(heads, p.first_panel, p.end_panel, &panel_head::cell, cell);
        row = last_at_most(p.cells, heads[panel].row, heads[panel + 1].row, cell);
        first = static_cast<int>(cell - p.cells[row]);
        stride = static_cast<int>(p.cells[row + 1] - p.cells[row]);
        length = static_cast<int>(held_length(&p.a, row));
        own = first + static_cast<int>(thread % CELL_TEAM) * stride;
    }
};

KERNEL panel_make_keys(panel_arguments p)
{
    each_index(p.control, (p.end.cell - p.first.cell) * CELL_TEAM, [&](int64_t thread) {
        dealt_cell cell(p, thread);
        int64_t position = p.a.offsets[cell.row];
        int64_t within = position - part<panel_head>(p.a, PANEL_HEADS)[cell.panel].position;
        int64_t to = p.slots[cell.row] - p.first.slot;
        auto prefix = static_cast<uint64_t>(cell.panel - p.first_panel) << p.column_bits;
        for (int k = cell.own; k < cell.length; k += CELL_TEAM * cell.stride) {
            p.keys[to + k] = prefix | static_cast<uint32_t>(p.from.columns[position + k]);
            p.payload[to + k] = static_cast<uint32_t>(within + k);
        }
    });
}

/* Calls use(slot, head, position in the batch) for each sorted entry of the batch. */
template <class Use>
KERNEL_FUNCTION void each_sorted(const panel_arguments &p, Use use)
{
    each_index(p.control, p.end.slot - p.first.slot, [&](int64_t i) {
        int64_t panel = p.first_panel + static_cast<int64_t>(p.keys[i] >> p.column_bits);
        const panel_head &head = part<panel_head>(p.a, PANEL_HEADS)[panel];
        use(p.first.slot + i, head, head.position - p.first.position + p.payload[i]);
    });
}

KERNEL panel_note_steps(panel_arguments p)
{
    each_sorted(p, [&](int64_t slot, const panel_head &head, int64_t position) {
        p.steps[position] = static_cast<uint32_t>(slot - head.slot) / PANEL_STEP;
    });
}

/* A row's columns rise, so those of a cell's entries that share a step are neighbours. */
KERNEL panel_find_rounds(panel_arguments p)
{
    each_index(p.control, (p.end.cell - p.first.cell) * CELL_TEAM, [&](int64_t thread) {
        dealt_cell cell(p, thread);
        int64_t position = p.a.offsets[cell.row] - p.first.position;
        const uint32_t *steps = p.steps + position;
        uint32_t number = part<uint16_t>(p.a, PANEL_FIRST_CELLS)[cell.row] + cell.first;
        for (int k = cell.own; k < cell.length; k += CELL_TEAM * cell.stride) {
            uint32_t round = 0;
            for (int j = k - cell.stride; j >= 0 && steps[j] == steps[k]; j -= cell.stride)
                round++;
            p.notes[position + k] = round << CELL_BITS | number;
        }
    });
}

KERNEL panel_pack(panel_arguments p)
{
    each_sorted(p, [&](int64_t slot, const panel_head &, int64_t position) {
        uint32_t note = p.notes[position];
        int64_t i = slot - p.first.slot;
        auto column = static_cast<uint32_t>(p.keys[i]) & ((1U << p.column_bits) - 1);
        part<uint32_t>(p.a, PANEL_WORDS)[slot] = note >> 16 << COLUMN_BITS | column;
        part<uint16_t>(p.a, PANEL_TAGS)[slot] = static_cast<uint16_t>(note);
        part<uint32_t>(p.a, PANEL_POSITIONS)[slot] = p.payload[i];
    });
}
