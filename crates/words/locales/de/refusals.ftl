refusal-not-your-match = Das finde ich unter deinen Partien nicht. Wähle eine aus der Liste, die beim Tippen erscheint.
refusal-no-open-match = Du hast keine offene Partie oder Herausforderung. Starte eine mit `/challenge`.
refusal-match-elsewhere = Deine Partie läuft in { $channel }. Spiel dort weiter.
refusal-own-match-paused = Deine Partie ist pausiert, weil { $cause }. Nutze `/resume` in dem Kanal, in dem du weiterspielen willst.
refusal-no-match-here = In diesem Kanal läuft keine Partie. Starte eine mit `/challenge` oder finde deine mit `/games`.
refusal-gone = Diese Herausforderung oder Partie ist vorbei. Starte eine neue mit `/challenge`.
refusal-over = Diese Partie ist vorbei.
refusal-repeated = Das ist schon erledigt.
refusal-not-a-player = Diese Partie läuft zwischen { $players }. Starte deine eigene mit `/challenge`.

refusal-not-the-challenger = Zurückziehen kann nur, wer herausgefordert hat.
refusal-not-invited = Diese Herausforderung ist für { $player }. Starte deine eigene mit `/challenge`.
refusal-own-challenge = Das ist deine eigene Herausforderung. Annehmen muss sie jemand anderes.
refusal-not-yours-to-deal = Die Herausforderung kommt von { $player }. Niemand sonst kann ihre Eröffnung ändern.
refusal-already-dealt = Diese Herausforderung hat schon eine ausgeloste Eröffnung.
refusal-terms-changed = Diese Herausforderung hat seit eben eine ausgeloste Eröffnung. Drück noch mal **Annehmen**, wenn dir das passt.
refusal-rematch-changed = Diese Revanche hat jetzt eine ausgeloste Eröffnung. Wenn dir das passt, drück dort **Annehmen**: { $link }
refusal-already-accepted = Diese Herausforderung wurde schon angenommen.
refusal-channel-busy = In diesem Kanal läuft schon eine Partie. Versuch es danach oder in einem anderen Kanal.
refusal-rematch-begun = Die Revanche hat schon begonnen: { $link }
refusal-not-accepted = Diese Herausforderung wurde noch nicht angenommen: { $link }
refusal-not-ready = Es geht weiter, sobald beide **Bereit** gedrückt haben: { $link }
refusal-thread-pending = Die Partie beginnt gleich in ihrem Thread.
refusal-already-ready = Du bist bereit. Die Uhr startet, sobald es auch dein Gegenüber ist.

refusal-not-your-turn = { $player } ist dran.
refusal-not-your-turn-premove = { $player } ist dran. Mit `/premove` kannst du deinen nächsten Zug vormerken.
refusal-turn-was-void = Deine Zeit war um, also ist dein Zug verfallen. { $player } ist dran.
refusal-stale = Das galt für einen früheren Zug und hat nichts geändert. Das aktuelle Brett: { $link }
refusal-sent-early = Das kam, bevor du dran warst, und wurde nicht gespielt. Schick es noch mal, wenn du dabei bleibst.
refusal-sent-late = Zu spät: Beim Senden war deine Zeit schon um, darum wurde das nicht gespielt.
refusal-board-not-up = Dein Zug beginnt erst mit dem neuen Brett, darum wurde das nicht gespielt. Deine Uhr läuft noch nicht.
refusal-premove-on-own-turn = Du bist schon dran, nutze also `/move`.
refusal-no-premove = Du hast keinen Vorauszug. Merke einen mit `/premove` und deinen zwei Feldern vor.
refusal-no-swap = Tauschen geht nur direkt nach dem ersten Schiff der Partie.
refusal-no-way-home = „Heimsegeln“ geht nur, wenn die eigenen Steine übers Meer reichen.
refusal-nothing-to-claim = „Sieg fordern“ geht nur, wenn die eigenen Steine übers Meer reichen und keine Karte den Weg unterbrechen kann.
refusal-not-the-one-behind = Dieser Button gilt nur, wenn dein Gegenüber einen sicheren Weg übers Meer hat. Willst du trotzdem aufgeben, nutze `/resign`.
refusal-hint = Hinweise gibt es nur in Partien gegen den Computer.

refusal-rated-takeback = In gewerteten Partien gibt es keine Rücknahmen.
refusal-no-takebacks = In Turnierpartien und gegen Fremde gibt es keine Rücknahmen.
refusal-deal-stays = Du hast keinen Zug, den du zurücknehmen kannst. Ausgeloste Steine bleiben, verfallene Züge auch.
refusal-nothing-to-take-back = Du hast keinen Zug, den du zurücknehmen kannst. Ein verfallener Zug bleibt, einer vor dem Seitentausch auch.
refusal-takeback-of-chance = Seitdem wurde eine Karte gezogen, und Karten und Würfe werden nie zurückgenommen.
refusal-too-many-takebacks = Du hast deine drei Rücknahme-Anfragen für diese Partie verbraucht.
refusal-takeback-pending = Eine Rücknahme-Anfrage wartet schon auf Antwort.
refusal-own-takeback = Darauf muss dein Gegenüber antworten.

refusal-not-paused = Diese Partie ist nicht pausiert. Sie läuft hier: { $link }
refusal-rival-cannot-see = Dein Gegenüber sieht diesen Kanal nicht, darum kann die Partie nicht hierher umziehen.
refusal-paused = Diese Partie ist pausiert, weil { $cause }. Nutze `/resume`, sobald das behoben ist, oder in einem anderen Kanal, um sie dorthin zu verlegen. Tut das { $time } lang niemand, endet die Partie.
refusal-paused-for-rival = Diese Partie ist pausiert, weil { $cause }. Bleibt das { $time } lang so, endet sie.

## Each follows "weil", so its verb comes last.

pause-channel-gone = ihr Kanal nicht mehr existiert
pause-server-outage = ihr Server von einer Discord-Störung betroffen ist
pause-thread-locked = ihr Thread gesperrt ist
pause-rejected = Discord meine Nachricht dort abgelehnt hat
pause-rival-unreachable = ich dein Gegenüber nicht erreiche
pause-dms-closed = ich dir keine DMs senden kann
pause-lacks-permissions = ich dort keine Berechtigung für { $permissions } habe
