"""The economy.

Amounts are Python integers and time is whole milliseconds. So nothing overflows or rounds: one long
step equals many short ones exactly, and buying many costs exactly what buying singly does.
"""
