notice-blank-reply = Ich konnte deine Antwort nicht lesen. Falls es ein Zug war, wurde er nicht gespielt. Nutze `/move` oder antworte direkt auf das Brett und lass dabei das **@** eingeschaltet.
notice-sailing-home = Du segelst heim: Ich spiele ab jetzt jeden deiner Züge.
notice-resumed = Ich poste das Brett in { $channel }.
notice-swapped = Du hast die Seiten getauscht.
notice-choice-due =
    { $choice ->
       *[fleet] Setze jetzt noch ein Schiff, z. B. { $example }.
        [blockade] Setze jetzt noch eine Blockade, z. B. { $example }.
        [sink] Versenke jetzt eine gegnerische Blockade, z. B. { $example }.
    }
notice-cannot-post = Ohne { $permissions } wird die Partie hier womöglich pausiert. Nutze `/resume`, sobald ich das darf.
notice-resigned = Du hast aufgegeben.
notice-called-off = Die Herausforderung ist abgesagt.

premove-queued = Dein Vorauszug: `{ $queued }`. Ist er nicht mehr erlaubt, wenn du dran bist, steht das am Brett, und deine Uhr läuft.
premove-queued-no-swap = { premove-queued } Damit verzichtest du auf den Seitentausch.
premove-cancelled = Vorauszug gelöscht.

takeback-asked = Dein Gegenüber wurde gefragt.
takeback-done = Dein Zug ist zurückgenommen.
takeback-request =
    { $undoes_reply ->
        [yes] { $player } möchte den letzten Zug zurücknehmen. **Auch dein Antwortzug würde entfallen**, { $rival }. Erlaubst du das?
       *[no] { $player } möchte den letzten Zug zurücknehmen. Erlaubst du das, { $rival }?
    }
    -# Die Uhr läuft weiter, und die Anfrage endet mit diesem Zug.
takeback-allowed =
    { $undid_reply ->
        [yes] { $rival } lässt { $player } einen Zug zurücknehmen. Damit entfällt auch der Antwortzug von { $rival }.
       *[no] { $rival } lässt { $player } einen Zug zurücknehmen.
    }
takeback-refused = { $rival } hat die Rücknahme von { $player } abgelehnt.
takeback-lapsed = -# Die Rücknahme-Anfrage von { $player } ist ohne Antwort abgelaufen.

alert-challenged = { $player }, { $rival } fordert dich zu HexRoutes heraus: { $link }
alert-your-turn = { $player }, du bist dran gegen { $rival }. Zieh bis { $deadline } ({ $countdown }): { $link }
alert-your-turn-no-clock = { $player }, du bist dran gegen { $rival }: { $link }
alert-how-to-move = -# Drück **Ziehen** oder antworte mit deinem Zug auf diese Nachricht.
alert-running-out = ⏳ { $player }, dein Zug verfällt bald. Zieh bis { $deadline } ({ $countdown }): { $link }
alert-bank-running-out = ⏳ { $player }, deine Zeit wird knapp. Zieh bis { $deadline } ({ $countdown }), sonst verlierst du die Partie: { $link }
alert-idle = { $player }, du bist immer noch dran. Ohne Zug bis { $deadline } ({ $countdown }) wird die Partie abgebrochen: { $link }
alert-ready = { $player }, deine Partie gegen { $rival } wartet auf dich. Drück am Brett **Bereit**. Deine Zeit läuft { $countdown } ab: { $link }
alert-takeback =
    { $undoes_reply ->
        [yes] { $player }, { $rival } möchte den letzten Zug zurücknehmen. Auch dein Antwortzug würde entfallen. Antworte hier: { $link }
       *[no] { $player }, { $rival } möchte den letzten Zug zurücknehmen. Antworte hier: { $link }
    }
alert-paused = ⏸️ { $player }, deine Partie gegen { $rival } in { $channel } ist pausiert, weil { $cause }. { alert-how-to-resume }
alert-channel-gone = ⏸️ { $player }, deine Partie gegen { $rival } ist pausiert, weil ihr Kanal oder Thread gelöscht wurde. { alert-how-to-resume }
alert-how-to-resume = Nutze zum Weiterspielen `/resume` in einem Kanal auf dem Server der Partie. Tut das { $time } lang niemand, endet die Partie.
alert-unreachable = ⏸️ { $player }, deine Partie gegen { $rival } ist pausiert, weil ich sie dir nirgends zeigen kann. Nutze `/resume` in einer DM mit mir, in der keine andere Partie läuft, oder auf einem Server, der Partien gegen Fremde erlaubt. Du hast dafür { $time } Zeit, sonst verlierst du.
alert-rival-unreachable = ⏸️ { $player }, deine Partie ist pausiert, weil ich { $rival } nicht erreiche. Bleibt das { $time } lang so, endet sie. Hatte das Spiel schon begonnen, gewinnst du dann.
alert-over = { $player }, deine Partie gegen { $rival } ist vorbei: { $link }
alert-over-no-link = { $player }, deine Partie gegen { $rival } ist vorbei.
alert-followers = { $followers }, die verfolgte Partie ist vorbei: { $link }
alert-followers-no-link = { $followers }, die verfolgte Partie ist vorbei.
