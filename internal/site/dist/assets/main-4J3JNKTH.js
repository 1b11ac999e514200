//# allFunctionsCalledOnLoad
import"./chunk-QUIGPBLM.js";
