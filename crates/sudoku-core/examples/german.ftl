# The messages of the pencil method on a classic grid. `Narrator::messages` lists them all.

## Names and lists

and = { $first } und { $last }
or = { $first } oder { $last }
comma_and = { $first } sowie { $last }
pencil_mark = Notiz
row = Zeile { $label }
column = Spalte { $label }
one_box = Block { $label }
is = { $cell } ist { $digit }
is_not = { $cell } ist nicht { $digit }
digit_in = die { $digit } in { $cell }
digits_from =
    { $digits_count ->
        [one] die { $digits }
       *[other] die Ziffern { $digits }
    } in { $cells }

## The three questions

yes_or_no = Ja oder nein?
true_or_false = Wahr oder falsch?
or_else = Oder?
strike_out = { $cell } sieht { $seen }.
naked_single = Die letzte { $mark } in { $cell } ist die { $digit }.
only_mark = Die { $digit } ist in { $house } nur einmal notiert, in { $cell }.
strike = Streiche { $marks }
so = Also: { $result }.

## Trials

try_one = Probiere eine { $mark } aus und sieh, wohin das führt.
suppose = Angenommen, { $fact }.
then = Dann gilt: { $fact }.
then_last_in_cell = Dann ist { $cell } die { $digit }, die letzte { $mark } dort.
then_last_in_house = Dann ist { $cell } die { $digit }, denn in { $house } bleibt ihr kein anderer Platz.
that_strikes = Das streicht { $marks }.
empty_cell = Nun hat { $cell } keine { $mark } mehr, und das kann nicht sein.
no_place = Nun hat die { $digit } in { $house } keinen Platz mehr, und das kann nicht sein.

## Hints

wrong_digit = Fehler: { $cell } ist nicht { $digit }.
missing_mark = Fehler: In den Notizen von { $cell } fehlt die richtige Ziffer.
solved = Das Rätsel ist gelöst.
