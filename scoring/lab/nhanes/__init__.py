"""The US National Health and Nutrition Examination Survey (National Center for Health Statistics).

`tables` reads CDC's files, `participants` turns them into our inputs, `decade` winds them back
ten years, and `download` fetches them.
"""
