"""Press the buttons under a verdict, and give the explorer that each opens."""

GROWTH = "How does my code grow?"


def opened(result):
    stepper = result._stepper()
    assert stepper.button.description == "Step through it" and not stepper.explorer
    stepper.button.click()
    return stepper.explorer


def measured(result):
    box = result._stepper()
    (offer,) = (each for each in box.children if each.description == GROWTH)
    offer.click()
    return box.explorer
