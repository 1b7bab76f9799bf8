import"./chunk-ONP3VVOJ.js";
