import numpy as np

from tutor.i18n import tr
from tutor.render.scene import Chart, Marks


def run(code):
    x = np.array([1.0, 2.0, 6.0])
    yield Chart([Marks("points", x, code.centred(x))], title="Centred")
    yield tr(f"The mean is {code.mean(x)}.", f"La media es {code.mean(x)}.")
    yield Chart([Marks("line", x, [0, np.nan, np.inf])], title="Diverging")
