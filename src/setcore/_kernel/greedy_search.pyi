import numpy as np
from numpy.typing import NDArray

def greedy_cap(order: NDArray[np.int64]) -> list[int]: ...
