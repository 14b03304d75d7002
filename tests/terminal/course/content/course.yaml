id: sums
title: {en: Small sums, es: Sumas pequeñas}
languages: [en, es]
lessons: [adding]
