import"./chunk-I2R2SRJM.js";
