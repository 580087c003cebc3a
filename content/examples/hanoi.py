pegs = {'A': [3, 2, 1], 'B': [], 'C': []}

def move(discs, start, end, spare):
    if discs == 0:
        return
    move(discs - 1, start, spare, end)
    pegs[end].append(pegs[start].pop())
    print(f'Disc {discs}: {start} to {end}')
    move(discs - 1, spare, end, start)
