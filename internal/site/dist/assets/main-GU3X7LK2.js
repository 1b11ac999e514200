//# allFunctionsCalledOnLoad
import"./chunk-HE2N6PZX.js";
