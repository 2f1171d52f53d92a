OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate intercept _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  cx _gate_q_0, _gate_q_1;
}
qubit[1] readout;
qubit[1] bias;
qubit[2] index;
qubit[2] feature;
intercept readout[0], bias[0], index[0], index[1], feature[0], feature[1];
