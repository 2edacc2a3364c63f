### Traduzione dall'inglese, fatta da un modello (model-made).

tutorial-title = Partita guidata
tutorial-progress = Passo { $step } di { $steps }
tutorial-next = Avanti
tutorial-leave = Esci
tutorial-nudge-read = Non ancora: prima premi Avanti.
tutorial-nudge-move = Non stavolta: segui la freccia.
tutorial-nudge-call = Non ancora: prima tocca un giocatore.
tutorial-wrong-call-outlaw =
    { $seat ->
        [0] Ma sei tu! Chi ti ha sparato?
        [1] Slab non ha sparato a nessuno. Chi ti ha sparato?
        [3] Janet ha sparato a Rose, non a te. Riprova.
       *[other] Willy era il primo. Chi altro ti ha sparato?
    }
tutorial-wrong-call-deputy =
    { $seat ->
        [0] Ma sei tu! Chi ha preso le tue parti?
        [1] Slab non ha aiutato. Chi ha sparato alla tua nemica?
        [2] Rose ti ha sparato. Chi ha sparato a lei?
       *[other] Willy era un Fuorilegge. Chi ha sparato a Rose?
    }
tutorial-step-sheriff = Eccoti in città: sei lo Sceriffo, l'unico ruolo che tutti vedono.
tutorial-step-outlaws = Due di questi quattro sconosciuti sono in segreto Fuorilegge, e vincono se cadi tu.
tutorial-step-others = Uno è il tuo Vice, che vince con te, e uno è il Rinnegato, che vuole restare l'ultimo in piedi.
tutorial-step-goal = Vinci quando i due Fuorilegge e il Rinnegato sono fuori.
tutorial-step-life = Le pallottole sono vite, e lo scontro è già iniziato: te ne restano 3 su 5.
tutorial-step-willy = Arriva Willy the Kid…
tutorial-step-dodge = Un BANG! costa 1 vita al bersaglio: schiva quello di Willy giocando il tuo Mancato!
tutorial-step-dodged = Schivato!
tutorial-step-hit = Ogni personaggio ha un'abilità, e Willy può sparare ancora: non hai altri Mancato!, quindi incassa il colpo.
tutorial-step-ouch = Ahi.
tutorial-step-shoot = Il tuo turno inizia con due carte nuove; ora rispondi al fuoco: tocca un BANG! e poi Willy.
tutorial-step-reward = Chi cade svela il ruolo: Willy era un Fuorilegge, e fermarne uno ti frutta tre carte.
tutorial-step-beer = Gioca quante carte vuoi, a cominciare da una Birra per recuperare 1 vita.
tutorial-step-barrel = Le carte blu restano in tavola e continuano a funzionare: cala un Barile per ripararti.
tutorial-step-one-bang = Puoi giocare un solo BANG! a turno, quindi finisci qui il turno.
tutorial-step-limit = Puoi tenere solo tante carte quante sono le tue vite, cioè 3: scarta il Barile in più.
tutorial-step-watch = Ora guarda chi spara a chi: è così che i ruoli si tradiscono.
tutorial-step-watching = Guarda bene…
tutorial-step-check = Rose ti spara: usa il Barile per un'estrazione. Si gira la prima carta del mazzo, e se è di cuori ti salvi.
tutorial-step-heart = Cuori: Rose ti manca, e tieni sia il Barile sia il Mancato!
tutorial-step-janet = Slab ha solo acceso la Dinamite, Rose ti ha sparato, e poi Janet ha sparato a Rose.
tutorial-step-call-outlaw = A te, Sceriffo: tocca chi dev'essere il secondo Fuorilegge.
tutorial-step-call-deputy = Bel fiuto; ora tocca chi si comporta da tuo Vice.
tutorial-step-called = Giusto di nuovo!
tutorial-step-aim = Attacca la tua sospettata: tocca un BANG! e poi Rose.
tutorial-step-distance = Troppo lontana: Rose è due posti più in là, a distanza 2, e la tua Colt arriva solo a 1.
tutorial-step-weapon = Un'arma ti dà più gittata: cala la Schofield, che arriva a 2.
tutorial-step-in-range = Ora Rose è a tiro: sparale.
tutorial-step-fired = Bang!
tutorial-step-jail = La Prigione funziona a qualsiasi distanza e può far saltare il turno: rinchiudi Rose.
tutorial-step-fuse = Finisci il turno, e tieni d'occhio la Dinamite di Slab.
tutorial-step-dynamite = La Dinamite esplode e toglie 3 vite se si estrae da 2 a 9 di picche, e Slab ha girato il 5!
tutorial-step-blast = Solo una Birra potrebbe salvarlo…
tutorial-step-renegade = Dunque Slab era il Rinnegato, defilato mentre gli altri si battevano.
tutorial-step-jailed = A Rose servivano cuori per uscire di Prigione, ma ha estratto fiori e salta il turno.
tutorial-step-nearly = Janet lascia a te l'ultimo colpo…
tutorial-step-finish = Resta un Fuorilegge, con una sola pallottola: sai cosa fare, Sceriffo.
tutorial-step-won = Li hai smascherati e hai vinto; in una partita vera può toccarti qualsiasi ruolo.
