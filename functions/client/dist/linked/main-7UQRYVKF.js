import"./chunk-EIITHRFG.js";
